import { type Inputs, useLayoutEffect, useRef } from "preact/hooks";
import { useStage } from "../model/stage.js";
import { useSignalFor } from "./hooks.js";

/** False from a change of an input until the component's turn comes. A first drawing does not wait. */
export function useTurn(inputs: Inputs): boolean {
  const { turns } = useStage();
  const isNew = useRef(true);
  const hasCome = useSignalFor(isNew.current, inputs);
  useLayoutEffect(() => {
    isNew.current = false;
    if (hasCome.peek()) return;
    const take = () => {
      hasCome.value = true;
    };
    turns.add(take);
    return () => turns.delete(take);
  }, [hasCome]);
  return hasCome.value;
}
