import { createPortal } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { isSmall } from "../state/screen.js";
import { board, isEmbed, view } from "../state/state.js";
import { Method, Puzzle } from "../widgets/puzzle.js";
import { ViewTabs } from "../widgets/view-tabs.js";
import { About, Offer } from "./about.js";
import { PanelToggles } from "./panel-toggles.js";

function Aside({ isQuiz }: { isQuiz: boolean }) {
  return (
    <>
      {isQuiz && <ViewTabs />}
      <div class="headline">
        <Puzzle />
        {!isQuiz && isSmall.value && <Offer />}
      </div>
      <Method />
      {!isQuiz && (
        <div class="row toggles-row">
          <PanelToggles />
          {!isSmall.value && <Offer />}
        </div>
      )}
      {!isQuiz && <About />}
    </>
  );
}

/** It stays in the page while another view is open, and so keeps its place. */
export function MainBoard({ isHidden }: { isHidden: boolean }) {
  const holder = useRef<HTMLDivElement>(null);
  const aside = useMemo(
    () => Object.assign(document.createElement("div"), { slot: "aside", className: "aside" }),
    [],
  );
  const [element, isQuiz, isBare] = [board.value, view.value === "predict", isEmbed.value];
  useLayoutEffect(() => {
    element.activity = isQuiz ? "predict" : "watch";
  }, [element, isQuiz]);
  useLayoutEffect(() => {
    element.className = "takes-keys";
    if (!isBare) element.append(aside);
    holder.current?.replaceChildren(element);
  }, [element, isBare]);
  return (
    <>
      <div class="screen" ref={holder} hidden={isHidden} />
      {!isHidden && createPortal(<Aside isQuiz={isQuiz} />, aside)}
    </>
  );
}
