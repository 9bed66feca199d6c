// Two methods side by side, each placing the same number of queens a second.

import { batch, computed, useComputed } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import {
  ALGORITHMS,
  type Algorithm,
  Button,
  CHOICES,
  classes,
  Icon,
  IconButton,
  keepsKey,
  LIMITS,
  Progress,
  Select,
  type Setup,
  Slider,
  TRAITS,
} from "../../toolkit.js";
import { focusBoard } from "../keys.js";
import { board, changeSearch, goTo, settings } from "../state/state.js";
import { boardWords, words } from "../state/words.js";
import { LinkFaults } from "../widgets/link-faults.js";
import { CaptionedPicker, Departures, Picker, Puzzle } from "../widgets/puzzle.js";
import { ViewTabs } from "../widgets/view-tabs.js";
import { clock, PACES, pace, rival, setups } from "./choices.js";
import { Contest } from "./contest.js";
import { LaneBoard } from "./lane-board.js";
import type { Runner } from "./referee.js";

const entrants = computed(() => JSON.stringify(setups.value));
/** Other searches make another race, and so does a link, even between the same ones. */
const current = computed(() => {
  entrants.value;
  board.value;
  return new Contest(setups.peek());
});

function choose(lane: number, algorithm: Algorithm): void {
  // The rival is written down either way, since its default depends on the first method.
  goTo({ rival: lane ? algorithm : rival.chosen.peek(), clock: undefined });
  if (!lane) changeSearch({ algorithm, seed: null });
}

/** On the largest board, repairing is done in seconds while backtracking is lost in its last rows. */
function runPreset(): void {
  batch(() => {
    changeSearch({ n: LIMITS.n, algorithm: "arrays", until: "first", pins: [], mistake: null, seed: null });
    goTo({ rival: "min-conflicts", pace: undefined });
  });
  // The board takes in its new settings in a microtask, and only then is there a race to start.
  queueMicrotask(() => current.peek().start());
  focusBoard();
}

function Lane({ contest, lane }: { contest: Contest; lane: number }) {
  const { race, algorithms } = words.value;
  const { source, snapshot, ending } = contest.runners.value[lane] as Runner;
  const { algorithm, until } = source.setup as Setup;
  const result = contest.result.value;
  const placed = boardWords.value.number(snapshot.placed);
  const warning = TRAITS[algorithm].local && until === "all" && race.cannotWin;
  return (
    <div class={classes("lane", { won: result.kind === "win" && result.lane === lane })}>
      <Picker>
        <Select
          label={race.lanes[lane] as string}
          value={algorithm}
          choices={ALGORITHMS.map((name) => [name, algorithms[name].name] as const)}
          onChange={(name) => choose(lane, name)}
        />
      </Picker>
      <LaneBoard contest={contest} lane={lane} />
      <div class="score">
        <p>
          <strong style={{ "--digits": placed.length }}>{placed}</strong>{" "}
          {race.placed({ count: snapshot.placed })}
        </p>
        <p>{race.found({ count: snapshot.solutions })}</p>
        <p class="ending">{ending ? race.endings[ending] : warning}</p>
      </div>
    </div>
  );
}

function Outcome({ contest }: { contest: Contest }) {
  const { race, algorithms } = words.value;
  const result = contest.result.value;
  const wording = () => {
    if (result.kind === "tie") return race.tie(result);
    if (result.kind !== "win")
      return result.kind === "open" ? race.question[settings.value.until] : race.noWinner;
    const { algorithm } = setups.value[result.lane] as Setup;
    return race.wins[result.finish]({ winner: algorithms[algorithm].name, count: result.count });
  };
  return (
    <p class="outcome" role="status" data-result={result.kind}>
      {wording()}
    </p>
  );
}

function Controls({ contest }: { contest: Contest }) {
  const [{ race }, { controls }] = [words.value, boardWords.value];
  const [isRunning, count] = [contest.isRunning.value, pace.chosen.value];
  const isHalfWay = useComputed(() => clock.chosen.value > 0).value && !contest.isOver.value;
  return (
    <div class="row race-controls">
      <IconButton icon="back" label={controls.back} onClick={() => contest.stepBy(-1)} />
      <Button class="primary go" onClick={() => contest.toggle()}>
        <Icon icon={isRunning ? "pause" : "play"} />
        {isRunning ? controls.pause : isHalfWay ? race.resume : race.start}
      </Button>
      <IconButton icon="forward" label={controls.forward} onClick={() => contest.stepBy(1)} />
      <Button class="quiet" onClick={() => contest.restart()}>
        {race.restart}
      </Button>
      <div class="pace">
        <Slider
          label={controls.speed}
          min={0}
          max={PACES.length - 1}
          value={PACES.findIndex((offered) => offered >= count)}
          text={race.pace({ count })}
          onSlide={(index) => goTo({ pace: `${PACES[index]}` })}
        />
        <span aria-hidden="true">{race.pace({ count })}</span>
      </div>
      <Button class="preset" onClick={runPreset}>
        {race.preset({ n: LIMITS.n })}
      </Button>
    </div>
  );
}

function press(contest: Contest, event: KeyboardEvent): void {
  const actions: Record<string, () => void> = {
    " ": () => contest.toggle(),
    ArrowRight: () => contest.stepBy(1),
    PageDown: () => contest.stepBy(1),
    ArrowLeft: () => contest.stepBy(-1),
    PageUp: () => contest.stepBy(-1),
    Home: () => contest.restart(),
  };
  const action = actions[event.key];
  if (!action || event.ctrlKey || event.altKey || event.metaKey || keepsKey(event)) return;
  event.preventDefault();
  action();
}

export function Race() {
  const { race, page, settings: say } = words.value;
  const contest = current.value;
  useLayoutEffect(() => contest.follow(), [contest]);
  return (
    <section
      class="sheet-view race takes-keys"
      tabIndex={-1}
      aria-label={page.views.race}
      onKeyDown={(event) => press(contest, event)}
    >
      <header class="row view-head">
        <ViewTabs />
        <Puzzle />
        <div class="row method">
          <CaptionedPicker
            label={race.goal}
            value={settings.value.until}
            choices={CHOICES.until.map((until) => [until, say.untilChoices[until]] as const)}
            onChange={(until) => changeSearch({ until })}
          />
          <Departures only={["pins", "by"]} />
        </div>
      </header>
      <LinkFaults options={[rival, pace, clock]} />
      <div class="lanes" aria-busy={contest.tasks.running.value.length > 0}>
        <Lane contest={contest} lane={0} />
        <Lane contest={contest} lane={1} />
        <Progress tasks={contest.tasks} words={boardWords.value} />
      </div>
      <Outcome contest={contest} />
      <Controls contest={contest} />
      <p class="note">
        {race.clock} {settings.value.mistake && race.noBug}
      </p>
    </section>
  );
}
