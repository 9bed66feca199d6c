import { type Inputs, useLayoutEffect } from "preact/hooks";
import { useStage } from "../model/stage.js";
import { useSignalFor } from "./hooks.js";

/** False when an input has changed, until the component's turn comes. */
export function useTurn(inputs: Inputs): boolean {
  const { turns } = useStage();
  const hasCome = useSignalFor(false, inputs);
  useLayoutEffect(() => {
    const take = () => {
      hasCome.value = true;
    };
    turns.add(take);
    return () => turns.delete(take);
  }, [hasCome]);
  return hasCome.value;
}
