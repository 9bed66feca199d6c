import type { Snapshot } from "../engine/source.js";

/** The events whose `detail` is a snapshot. */
export type Announcement = "play" | "pause" | "stepchange" | "seeked" | "solution" | "ended" | "change";

export type NQueensEvents = Record<Announcement, CustomEvent<Snapshot>> & { error: CustomEvent<Error> };
