import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Task, Tasks } from "../../player/tasks.js";
import type { Words } from "../../words/en/index.js";
import { Button } from "./fields.js";

/** Milliseconds before a task is worth showing, and between updates of its time. */
const PATIENCE = 400;

function timeLeft({ kind, share, began }: Task, now: number, { tasks }: Words): string {
  const [task, spent, done] = [tasks.kinds[kind], (now - began) / 1000, share.peek()];
  const seconds = Math.ceil((spent * (1 - done)) / done);
  if (!Number.isFinite(seconds) || seconds < 0) return tasks.soFar({ task, seconds: Math.round(spent) });
  return seconds < 120
    ? tasks.secondsLeft({ task, seconds })
    : tasks.minutesLeft({ task, minutes: Math.round(seconds / 60) });
}

/** Shows the latest slow task, with its time left and a way to cancel it. */
export function Progress({ tasks, words }: { tasks: Tasks; words: Words }) {
  const now = useSignal(0);
  const running = tasks.running.value;
  const isBusy = running.length > 0;
  useLayoutEffect(() => {
    if (!isBusy) return;
    const clock = setInterval(() => {
      now.value = performance.now();
    }, PATIENCE / 2);
    return () => clearInterval(clock);
  }, [isBusy]);
  const task = running.findLast(({ began }) => now.value - began >= PATIENCE);
  if (!task) return null;
  const share = task.share.peek();
  return (
    <div class="progress">
      <span>{timeLeft(task, now.value, words)}</span>
      <progress
        aria-label={words.tasks.kinds[task.kind]}
        value={Number.isFinite(share) ? share : undefined}
      />
      <Button onClick={task.cancel}>{words.controls.cancel}</Button>
    </div>
  );
}
