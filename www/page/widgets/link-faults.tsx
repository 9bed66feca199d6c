import { computed } from "@preact/signals";
import { explain, settle } from "../../toolkit.js";
import type { Option } from "../state/option.js";
import { board, settings } from "../state/state.js";
import { boardWords } from "../state/words.js";

const boardProblems = computed(() => {
  settings.value;
  return Object.values(settle((name) => board.value.getAttribute(name)).problems);
});

/** What is wrong with the link, in a view that hides the board which would say so. */
export function LinkFaults({ options }: { options: Option<unknown>[] }) {
  const problems = [
    ...boardProblems.value,
    ...options.flatMap(({ complaint }) => complaint.value?.problem ?? []),
  ];
  return (
    <p class={problems.length ? "fault" : "unseen"} role="alert">
      {problems.map((problem) => explain(problem, boardWords.value)).join(" ")}
    </p>
  );
}
