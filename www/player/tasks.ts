import { type Signal, signal } from "@preact/signals";
import { isAbort, type Latest, type TaskOptions } from "../engine/slices.js";

export type TaskKind = "seeking" | "measuring" | "finding" | "counting" | "drawing";

export interface Task {
  kind: TaskKind;
  /** From 0 to 1, or NaN when the length of the task is unknown. */
  share: Signal<number>;
  began: number;
  cancel(): void;
}

/** The slow things under way, so that each can be shown with its progress and cancelled. */
export class Tasks {
  readonly running = signal<readonly Task[]>([]);

  /** Starts `work` in a slot, aborting whatever held it. */
  run<T>(slot: Latest, kind: TaskKind, work: (options: Required<TaskOptions>) => Promise<T>): Promise<T> {
    const task: Task = {
      kind,
      share: signal(Number.NaN),
      began: performance.now(),
      cancel: () => slot.abort(),
    };
    const onProgress = (share: number) => {
      task.share.value = share;
    };
    return slot.run(async (signal) => {
      this.running.value = [...this.running.peek(), task];
      try {
        const result = await work({ signal, onProgress });
        signal.throwIfAborted();
        return result;
      } catch (error) {
        // Once it has been cancelled, how it failed is of no interest.
        throw signal.reason ?? error;
      } finally {
        this.running.value = this.running.peek().filter((other) => other !== task);
      }
    });
  }

  cancelAll(): void {
    for (const task of this.running.peek()) task.cancel();
  }
}

/** For work that nobody waits on: being cancelled is no failure. */
export function unlessAborted<T>(work: Promise<T>): Promise<T | undefined> {
  return work.catch((error) => {
    if (!isAbort(error)) throw error;
    return undefined;
  });
}
