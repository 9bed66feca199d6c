import { type Signal, signal } from "@preact/signals";
import { type Inputs, useLayoutEffect, useMemo } from "preact/hooks";
import { Latest, type TaskOptions } from "../../engine/slices.js";
import { type TaskKind, Tasks, unlessAborted } from "../../player/tasks.js";

/** State that belongs to its inputs: when one changes, it is `initial` again. */
export function useSignalFor<T>(initial: T, inputs: Inputs): Signal<T> {
  return useMemo(() => signal(initial), inputs);
}

/**
 * Something that holds wasm memory, freed when an input changes or the component goes. The garbage
 * collector cannot see that memory, and would let it pile up.
 */
export function useOwned<T extends { free(): void }>(make: () => T, inputs: Inputs): T {
  const owned = useMemo(make, inputs);
  useLayoutEffect(() => () => owned.free(), [owned]);
  return owned;
}

/** A slot for slow work, which is aborted when an input changes or the component goes. */
export function useSlot(inputs: Inputs): Latest {
  const slot = useMemo(() => new Latest(), inputs);
  useLayoutEffect(() => () => slot.abort(), [slot]);
  return slot;
}

type Work<T> = (task: Required<TaskOptions>, showSoFar: (partial: T) => void) => Promise<T>;

/**
 * The result of slow work on the present inputs: undefined until there is one, and never one for earlier
 * inputs. With no `work` it waits, and takes up the job once there is. `shown` gives it a progress bar.
 */
export function useResult<T>(
  work: Work<T> | false | null,
  inputs: Inputs,
  shown?: [Tasks, TaskKind],
): T | undefined {
  const job = useMemo(() => ({ result: signal<T | undefined>(undefined), isDone: false }), inputs);
  useLayoutEffect(() => {
    if (!work || job.isDone) return;
    const [slot, [tasks, kind]] = [new Latest(), shown ?? [new Tasks(), "finding" as const]];
    const show = (result: T) => {
      job.result.value = result;
    };
    const finish = (result: T) => {
      job.isDone = true;
      show(result);
    };
    unlessAborted(tasks.run(slot, kind, (task) => work(task, show)).then(finish));
    return () => slot.abort();
  }, [job, Boolean(work)]);
  return job.result.value;
}
