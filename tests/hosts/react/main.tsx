import type { NQueensElement } from "queenstep/element";
import { StrictMode, useRef, useState } from "react";
import { createRoot } from "react-dom/client";
import { Puzzle } from "./puzzle.js";

function App() {
  const [n, setN] = useState(4);
  const walk = useRef<NQueensElement>(null);
  return (
    <>
      <Puzzle n={n} />
      <button type="button" onClick={() => setN(n + 1)}>
        Larger
      </button>
      <n-queens id="walk" ref={walk} n={n} panels={["tree"]} loop={false} labels="chess" className="walk">
        <p data-step="1">One queen of {n}.</p>
        {n > 4 && <p data-step="solution 1">All {n} queens.</p>}
      </n-queens>
    </>
  );
}

export const accepted = <n-queens n="6" end="solution 1" pins="3,3" speed="2.5" controls="none" autoplay />;
// @ts-expect-error
export const unknownValue = <n-queens algorithm="guess" />;
// @ts-expect-error
export const unknownName = <n-queens size={8} />;

createRoot(document.getElementById("app") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
