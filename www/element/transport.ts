// The controls under the board.

import { grouped } from "../engine/check.js";
import { SPEEDS } from "../player/speeds.js";
import { parseWhole } from "./attributes.js";
import { button, checkbox, h, select, setText } from "./dom.js";
import { iconButton, setIcon } from "./icons.js";
import { scrubber } from "./scrubber.js";
import type { Part, Stage } from "./state.js";

export function speedText(speed: number): string {
  return Number.isFinite(speed) ? String(speed) : "max";
}

export function speedChoice(speed: number): [value: string, text: string] {
  const figure = speed >= 1e6 ? `${grouped(speed / 1e6)}M` : speed < 1e3 ? speed : grouped(speed);
  return [
    speedText(speed),
    Number.isFinite(speed) ? `${figure} step${speed === 1 ? "" : "s"}/s` : "Top speed",
  ];
}

export function transport(stage: Stage, showHelp: () => void, toggleFullScreen: () => void): Part {
  const { player } = stage;
  const timeline = scrubber(stage);
  const play = iconButton("play", "Play", () => player.toggle(), "play");
  const speed = select("Speed", SPEEDS.map(speedChoice), (value) => stage.set("speed", value));
  const unlisted = h("option");
  const total = h("span");
  const measure = button("Measure", () => player.measure());
  let typing = false;
  const enterStep = async () => {
    typing = false;
    await player.seek(parseWhole("step", field.value));
  };
  const field = h("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    onfocus: () => field.select(),
    oninput() {
      typing = true;
      player.pause();
    },
    onchange: () => player.attempt(enterStep()).then(stage.refresh),
    onblur() {
      typing = false;
    },
  });
  const element = h(
    "div",
    { class: "transport", part: "transport" },
    timeline.element,
    h(
      "div",
      { class: "moves" },
      iconButton("restart", "Restart (Home)", () => player.toStart(), "extra"),
      iconButton("previous solution", "Previous solution ([)", () => player.previousSolution(), "extra"),
      iconButton("back", "Step back (←)", () => player.stepBy(-1)),
      play,
      iconButton("step", "Step (→)", () => player.stepBy(1)),
      iconButton("next solution", "Next solution (])", () => player.nextSolution(), "extra"),
      iconButton("dead end", "Next dead end (D)", () => player.nextDeadEnd(), "extra"),
    ),
    h("div", { class: "position extra" }, h("label", {}, "Step ", field), total, measure),
    h(
      "div",
      { class: "options extra" },
      speed,
      checkbox("Pause at solutions", (checked) => {
        player.pauseAtSolutions = checked;
      }),
      iconButton("help", "Help (?)", showHelp),
      document.fullscreenEnabled && iconButton("full screen", "Full screen (F)", toggleFullScreen),
    ),
  );
  return {
    element,
    update(state) {
      const { whole, openEnded } = state.source;
      const step = grouped(state.moment.snapshot.step);
      timeline.update(state);
      setIcon(play, player.playing ? "pause" : "play", player.playing ? "Pause" : "Play");
      element.classList.toggle("moving", player.playing || state.settings.autoplay);
      if (!typing) field.value = step;
      field.size = Math.max(whole ? grouped(whole.steps).length : 9, step.length, 3);
      setText(total, whole ? `of ${grouped(whole.steps)}` : openEnded ? "open-ended" : "of …");
      measure.hidden = Boolean(whole) || openEnded || player.measuring;
      const [value, text] = speedChoice(player.speed);
      if (speed.value === value) return;
      if (SPEEDS.includes(player.speed)) unlisted.remove();
      else speed.prepend(Object.assign(unlisted, { value, text }));
      speed.value = value;
    },
  };
}
