import type { Latest, TaskOptions } from "../engine/slices.js";

export interface Task {
  label: string;
  /** From 0 to 1, or NaN when the length of the task is unknown. */
  share: number;
  began: number;
  cancel(): void;
}

/** The slow things under way, so that each can be shown with its progress and cancelled. */
export class Tasks {
  readonly running = new Set<Task>();

  constructor(private readonly onChange: () => void) {}

  /** Starts `work` in a slot, aborting whatever held it. */
  run<T>(slot: Latest, label: string, work: (options: Required<TaskOptions>) => Promise<T>): Promise<T> {
    const task: Task = { label, share: Number.NaN, began: performance.now(), cancel: () => slot.abort() };
    const onProgress = (share: number) => {
      task.share = share;
      this.onChange();
    };
    return slot.run(async (signal) => {
      this.running.add(task);
      try {
        return await work({ signal, onProgress });
      } catch (error) {
        // Once it has been cancelled, how it failed is of no interest.
        throw signal.reason ?? error;
      } finally {
        this.running.delete(task);
        this.onChange();
      }
    });
  }

  cancelAll(): void {
    for (const task of this.running) task.cancel();
  }
}
