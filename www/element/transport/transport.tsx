// The row of controls under the board.

import { isMovable } from "../keys.js";
import { useStage } from "../model/stage.js";
import { Checkbox } from "../widgets/fields.js";
import { IconButton } from "../widgets/icons.js";
import { Menu, MenuItem } from "../widgets/menu.js";
import { Position } from "./position.js";
import { Speed } from "./speed.js";
import { Timeline } from "./timeline.js";

function PlayButton() {
  const { player, words } = useStage();
  const action = player.playing.value ? "pause" : "play";
  return (
    <IconButton
      class="play"
      icon={action}
      label={words.value.controls[action]}
      onClick={() => player.toggle()}
    />
  );
}

function Jumps() {
  const { player, settings, set, words, openHelp } = useStage();
  const { controls } = words.value;
  return (
    <Menu label={controls.jump} class="jumps upward">
      <MenuItem label={controls.start} shortcut="Home" onClick={() => player.toStart()} />
      <MenuItem label={controls.previousSolution} shortcut="[" onClick={() => player.previousSolution()} />
      <MenuItem label={controls.nextSolution} shortcut="]" onClick={() => player.nextSolution()} />
      <MenuItem label={controls.nextDeadEnd} shortcut="D" onClick={() => player.nextDeadEnd()} />
      <MenuItem label={controls.end} shortcut="End" onClick={() => player.toEnd()} />
      <hr />
      <Checkbox
        label={controls.pauseAtSolutions}
        checked={settings.value.breakpoint === "solutions"}
        onChange={(isOn) => set({ breakpoint: isOn ? "solutions" : null })}
      />
      <MenuItem label={controls.help} shortcut="?" onClick={openHelp} />
    </Menu>
  );
}

export function Transport() {
  const stage = useStage();
  const { player, controls, settings } = stage;
  const words = stage.words.value.controls;
  if (!isMovable(stage) || (controls.value !== "full" && settings.value.activity !== "watch")) return null;
  // Whatever moves by itself can be paused.
  if (controls.value === "none")
    return (
      <div class="lone-play" part="transport">
        <PlayButton />
      </div>
    );
  return (
    <div class="transport" part="transport">
      <div class="moves">
        <IconButton icon="back" label={words.back} onClick={() => player.stepBy(-1)} />
        <PlayButton />
        <IconButton icon="forward" label={words.forward} onClick={() => player.stepBy(1)} />
        <Timeline />
      </div>
      {controls.value === "full" && (
        <div class="extras">
          <Position />
          <Speed />
          <Jumps />
        </div>
      )}
    </div>
  );
}
