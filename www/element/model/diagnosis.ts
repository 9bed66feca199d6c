import { languagesFor } from "../listings/index.js";
import type { Problem } from "../settings/problems.js";
import type { Figure } from "./figure.js";
import type { Surroundings } from "./surroundings.js";

/** Everything that is wrong with the attributes, including what only the search or the layout can tell. */
export function diagnose({ settled, player }: Figure, surroundings: Surroundings): Problem[] {
  const { problems, settings } = settled.value;
  const { algorithm, language, panels, fill } = settings;
  const [range, last] = [player.range.value, player.whole.value?.steps ?? Infinity];
  const found: Problem[] = [...Object.values(problems), ...range.setbacks];
  for (const name of ["start", "end"] as const) {
    const step = range[name];
    if (Number.isFinite(step) && step > last) found.push({ kind: "pastEnd", name, step, last });
  }
  if (range.end < range.start)
    found.push({ kind: "endBeforeStart", start: `${settings.start}`, end: `${settings.end}` });
  if (panels.includes("code") && !languagesFor(algorithm).includes(language))
    found.push({ kind: "noListing", algorithm, language });
  if (fill && !surroundings.hasHeight.value) found.push({ kind: "noHeight" });
  return found;
}
