// The counters, in one line, with Help and full screen at its end.

import { TRAITS } from "../engine/definitions.js";
import type { Setup } from "../engine/options.js";
import type { Snapshot } from "../engine/source.js";
import type { Words } from "../words/en/index.js";
import { toggleFullScreen } from "./keys.js";
import { useStage } from "./model/stage.js";
import { IconButton } from "./widgets/icons.js";

/** The counters that this search can move. */
function countsOf(snapshot: Snapshot, setup: Setup | null): [keyof Words["counters"], number | false][] {
  const traits = setup && TRAITS[setup.algorithm];
  const claims = !setup || setup.mistake !== null;
  return [
    ["placed", snapshot.placed],
    ["removed", snapshot.removed],
    ["rejected", (traits?.rejects ?? snapshot.rejected > 0) && snapshot.rejected],
    ["invalid", Boolean(traits?.testsOnlyFullBoards) && snapshot.invalid],
    [claims ? "claims" : "solutions", snapshot.solutions],
    ["falseSolutions", claims && snapshot.falseSolutions],
  ];
}

function Counters() {
  const { player, setup, words } = useStage();
  return (
    <p class="counters" part="counters">
      {countsOf(player.snapshot.value, setup.value).map(
        ([name, count]) => count !== false && <span key={name}>{words.value.counters[name]({ count })}</span>,
      )}
    </p>
  );
}

export function Status() {
  const stage = useStage();
  const { controls, isPosition, openHelp, element } = stage;
  const words = stage.words.value.controls;
  if (controls.value !== "full" || isPosition.value) return null;
  return (
    <div class="status">
      <Counters />
      <IconButton icon="help" label={words.help} onClick={openHelp} />
      {element.ownerDocument.fullscreenEnabled && (
        <IconButton icon="full-screen" label={words.fullScreen} onClick={() => toggleFullScreen(stage)} />
      )}
    </div>
  );
}
