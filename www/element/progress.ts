import type { Task, Tasks } from "../player/tasks.js";
import { button, h, setText } from "./dom.js";

/** Milliseconds before a task is worth showing. */
const PATIENCE = 400;

function timeLeft({ share, began }: Task): string {
  const seconds = Math.ceil(((performance.now() - began) * (1 - share)) / share / 1000);
  if (!Number.isFinite(seconds) || seconds < 0)
    return `${Math.round((performance.now() - began) / 1000)} s so far`;
  return `about ${seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`} left`;
}

/** Shows the latest slow task, with its time left and a way to cancel it. */
export function progress(tasks: Tasks): { element: HTMLElement; update(): void } {
  let shown: Task | undefined;
  const [text, bar] = [h("span"), h("progress", { "aria-label": "Progress" })];
  const element = h(
    "div",
    { class: "progress", hidden: true },
    text,
    bar,
    button("Cancel", () => shown?.cancel()),
  );
  return {
    element,
    update() {
      shown = [...tasks.running].findLast((task) => performance.now() - task.began > PATIENCE);
      element.hidden = !shown;
      if (!shown) return;
      setText(text, `${shown.label}: ${timeLeft(shown)}`);
      if (Number.isFinite(shown.share)) bar.value = shown.share;
      else bar.removeAttribute("value");
    },
  };
}
