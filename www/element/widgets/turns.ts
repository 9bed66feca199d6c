import { type Inputs, useLayoutEffect, useRef } from "preact/hooks";
import { useStage } from "../model/stage.js";
import { useSignalFor } from "./hooks.js";

/** The turns that a component has had since an input changed, up to those `wanted`. A first drawing has them all. */
export function useTurns(wanted: number, inputs: Inputs): number {
  const { turns } = useStage();
  const isNew = useRef(true);
  const had = useSignalFor(isNew.current ? wanted : 0, inputs);
  useLayoutEffect(() => {
    isNew.current = false;
    const take = () => {
      had.value++;
      if (had.peek() < wanted) turns.add(take);
    };
    if (had.peek() < wanted) turns.add(take);
    return () => turns.delete(take);
  }, [had]);
  return had.value;
}
