import type { Place } from "../address.js";
import type { Activity, App } from "../app.js";
import { byHand } from "./by-hand.js";
import { checkSolver } from "./check-solver.js";
import { growth } from "./growth.js";
import { lesson } from "./lesson.js";
import { predict } from "./predict.js";
import { race } from "./race.js";
import { watch } from "./watch.js";
import { worksheet } from "./worksheet.js";

/** The names are those of `view` in a link. */
export const ACTIVITIES = {
  watch: { label: "Watch", open: watch },
  lesson: { label: "Lesson", open: lesson },
  predict: { label: "Predict", open: predict },
  try: { label: "Try it yourself", open: byHand },
  race: { label: "Race", open: race },
  growth: { label: "Growth", open: growth },
  check: { label: "Check my solver", open: checkSolver },
  worksheet: { label: "Worksheet", open: worksheet },
} satisfies Record<string, { label: string; open(app: App, place: Place): Activity }>;

export type ActivityName = keyof typeof ACTIVITIES;
