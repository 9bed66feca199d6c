// Where min-conflicts is in its program.

import type { Moment } from "../../engine/source.js";
import { queensList, squareOf } from "./entries.js";
import type { Listing } from "./index.js";
import { CURRENT, listed, type Marks, PASSED, value, variable } from "./marks.js";
import { REPAIRS_PER_LINE } from "./programs/min-conflicts.js";
import { axesOf } from "./programs/plan.js";

export function followRepair({ setup }: Listing, moment: Moment): Marks {
  const { step, event, done } = moment.snapshot;
  if (!event) return { start: CURRENT };
  const { line, index } = axesOf(setup.by);
  const square = squareOf(moment);
  if (!square) return { solution: { ...CURRENT, ...value(listed(queensList(moment))) }, finish: PASSED };

  // Every attempt that fails is equally long: queens go on, every repair is made, and queens come off.
  const free = setup.n - setup.pins.length;
  const repairs = REPAIRS_PER_LINE * setup.n;
  const length = 2 * (free + repairs);
  const repair = Math.floor((((step - 1) % length) - free) / 2);
  const own = variable(line, square[line]);
  const marks: Marks = { attempt: value(`attempt = ${Math.floor((step - 1) / length)}`) };
  if (repair >= repairs) return { ...marks, clear: { ...CURRENT, ...own }, "ran out": done ? PASSED : {} };
  if (repair >= 0) Object.assign(marks, { loop: value(`repair = ${repair}`), square: own });
  if (event.kind === "remove") return { ...marks, remove: CURRENT };

  const counts = [...(moment.conflicts?.counts ?? [])];
  const fewest = Math.min(...counts);
  return {
    ...marks,
    [repair < 0 ? "deal" : "recurse"]: PASSED,
    call: own,
    fewest: value(`${fewest}`),
    choose: value(listed(counts.flatMap((count, at) => (count === fewest ? [at] : [])))),
    place: { ...CURRENT, ...variable(index, square[index]) },
  };
}
