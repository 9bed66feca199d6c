// The algorithm's own state: its lists, or each line's domain.

import type { Setup } from "../../engine/options.js";
import { squareOf } from "../listings/entries.js";
import { useStage } from "../model/stage.js";
import { Button } from "../widgets/fields.js";
import { StripGrid } from "./arrays-grid.js";
import { type Scene, stripsOf } from "./arrays-strips.js";
import { useAsked } from "./code-and-arrays.js";
import { domainStory, domainStrips } from "./domains-strips.js";
import { domainTable } from "./domains-table.js";

const SUMS = [
  ["difference", "falling", "row − col + n − 1"],
  ["sum", "rising", "row + col"],
] as const;

export function ArraysPanel() {
  const { setup } = useStage();
  return setup.value && <Arrays setup={setup.value} />;
}

function Arrays({ setup }: { setup: Setup }) {
  const { words, names, settings, controls } = useStage();
  const { labels, indices, panels } = settings.value;
  const moment = useStage().moment.value;
  const table = domainTable(moment);
  const pointed = useAsked();
  const asked = pointed ?? squareOf(moment);
  const scene: Scene = { setup, moment, asked, words: words.value.arrays, names: names.value };
  const { label, domain, fromZero } = scene.words;
  return (
    <div class={`state of-${table ? "domains" : setup.algorithm}`} style={{ "--n": setup.n }}>
      <StripGrid
        label={table ? domain.label : label}
        strips={table ? domainStrips(scene, table) : stripsOf(scene, panels.includes("code"))}
        moment={moment}
        pointed={pointed}
      />
      {table && <p class="story">{domainStory(scene, table).join(" ")}</p>}
      {!table && labels !== "0" && <p class="from-zero">{fromZero}</p>}
      {controls.value === "full" && (!table || indices !== "none") && <Indices />}
    </div>
  );
}

/** Each button prints its index in every square of the board, or stops doing so. */
function Indices() {
  const { settings, set, words } = useStage();
  const { indices } = settings.value;
  return (
    <fieldset class="indices">
      <legend>{words.value.arrays.indices}</legend>
      {SUMS.map(([name, clause, sum]) => (
        <Button
          key={name}
          class={clause}
          aria-pressed={indices === name}
          onClick={() => set({ indices: indices === name ? "none" : name })}
        >
          {sum}
        </Button>
      ))}
    </fieldset>
  );
}
