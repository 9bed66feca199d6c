import { LIMITS } from "../../engine/definitions.js";
import type { Square } from "../../engine/events.js";
import { replay } from "../../engine/recording.js";
import type { Source } from "../../engine/source.js";

/** Queens that merely stand on a board, as a source. */
export function standing(n: number, queens: readonly Square[]): Source {
  const source = replay(
    n,
    queens.map((queen) => ({ ...queen, kind: "place" })),
  );
  source.turn({ to: "end" });
  return source;
}

/** Two of these queens who attack each other, if any do. */
export function firstClash(queens: readonly Square[]): [Square, Square] | undefined {
  const source = standing(LIMITS.n, queens);
  const [attack] = source.moment().attacks;
  source.free();
  return attack && [attack.from, attack.to];
}
