// The other side of the view: the verdict, and the program's search on the board.

import type { Signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import { LIMITS } from "../../solver/limits.js";
import type { Picture } from "../../solver/picture/picture.js";
import { Button, type NQueensElement, range } from "../../toolkit.js";
import { settings } from "../state/state.js";
import { words } from "../state/words.js";
import { NQueens } from "../widgets/n-queens.js";
import { InlineSelect, Waiting } from "./controls.js";
import { draft, type Starters } from "./draft.js";
import { draw, pictureOf, type Run, run } from "./run.js";
import { namesAt, VerdictCard } from "./verdict.js";

type Judged = Run & { stage: "judged" };
type BoardRef = RefObject<NQueensElement | null>;

const SIZES = range(LIMITS.n).map((index) => [index + 1, `${index + 1}`] as const);

export const lineAt = (picture: Picture | undefined, step: number): number | undefined =>
  step === picture?.misstep?.step ? picture.misstep.line : picture?.lines[step - 1];

function Introduction({ starters }: { starters: Starters }) {
  const say = words.value.solver;
  const { secondsPerSize: seconds, megabytes, outputCharacters: characters, steps } = LIMITS;
  return (
    <div class="introduction">
      <h2 class="puzzle">{say.title}</h2>
      <p>{say.introduction(LIMITS)}</p>
      {draft.value.trim() === "" && (
        <div class="row">
          {starters.map(({ label, open }) => (
            <Button key={label} onClick={open}>
              {label}
            </Button>
          ))}
        </div>
      )}
      <p class="note">{say.privacy}</p>
      <p class="note">{say.limits({ seconds, megabytes, characters, steps })}</p>
    </div>
  );
}

function Explanation({ picture, board }: { picture: Picture; board: BoardRef }) {
  const say = words.value.solver.picture;
  const { misstep, n } = picture;
  if (!misstep) return picture.isSearchRight ? <p>{say.searchRight({ n })}</p> : null;
  const { square } = namesAt(n);
  const attacker = misstep.kind === "attacked" ? square(misstep.attacker) : "";
  const show = () => {
    board.current?.pause();
    board.current?.seek(misstep.step);
    board.current?.parentElement?.scrollIntoView({ block: "nearest" });
  };
  return (
    <div class="misstep">
      <Button onClick={show}>{say.firstWrong}</Button>
      <p>{say[misstep.kind]({ square: square(misstep.square), attacker })}</p>
    </div>
  );
}

function Choices({ now }: { now: Judged }) {
  const { report, variables, choice } = now;
  const say = words.value.solver.picture;
  const { n, variable } = choice;
  if (n === undefined || variable === undefined || variables.length === 0) return null;
  const hasOwnSize = report.entries[report.entry ?? 0]?.kind === "constant";
  return (
    <div class="row">
      <InlineSelect
        label={say.follows}
        value={variable}
        choices={variables.map((name) => [name, name])}
        onChange={(variable) => draw({ n, variable })}
      />
      {!hasOwnSize && (
        <InlineSelect label={say.size} value={n} choices={SIZES} onChange={(n) => draw({ n, variable })} />
      )}
      {pictureOf(now)?.isCut && <span class="note">{say.cut}</span>}
    </div>
  );
}

function Search({
  picture,
  step,
  board,
  plays,
}: {
  picture: Picture;
  step: Signal<number>;
  board: BoardRef;
  plays: boolean;
}) {
  const { misstep } = picture;
  const { labels, indices } = settings.value;
  const marks = misstep?.kind === "passed-over" && misstep.step === step.value ? [misstep.square] : [];
  const line = lineAt(picture, step.value);
  const stepchange = (element: NQueensElement) => {
    step.value = element.step;
  };
  return (
    <div class="search">
      {/* On a narrow screen the editor is out of sight of the board. */}
      <code class="running-line" aria-hidden="true">
        <b>{line}</b> {line && draft.value.split("\n")[line - 1]?.trim()}
      </code>
      <NQueens
        class="takes-keys"
        elementRef={board}
        recording={picture}
        settings={{ fill: true, panels: ["tree", "stack"], autoplay: plays, labels, indices, marks }}
        on={{ stepchange }}
      />
    </div>
  );
}

function Drawn({ now, step, board }: { now: Judged; step: Signal<number>; board: BoardRef }) {
  const say = words.value.solver;
  const { drawing, report, choice } = now;
  if (drawing === "tracing") return <Waiting label={say.progress.tracing} />;
  if (drawing === "lost") return <p class="note">{say.picture.lost}</p>;
  if (drawing === "unfit") return <p class="note">{choice.n ? say.picture.noneHere : say.picture.none}</p>;
  return (
    drawing && <Search picture={drawing} step={step} board={board} plays={report.verdict.kind === "right"} />
  );
}

function Status({ now, board }: { now: Run; board: BoardRef }) {
  const { progress } = words.value.solver;
  if (now.stage === "judged") {
    const picture = pictureOf(now);
    return (
      <VerdictCard verdict={now.report.verdict} follows={picture?.follows}>
        {picture && <Explanation picture={picture} board={board} />}
      </VerdictCard>
    );
  }
  if (now.stage === "idle") return null;
  if (now.stage === "stopped") return <p class="waiting-for">{progress.stopped}</p>;
  return <Waiting label={now.stage === "running" ? progress.running(now) : progress[now.stage]} />;
}

export function Results({ step, starters }: { step: Signal<number>; starters: Starters }) {
  const now = run.value;
  const board = useRef<NQueensElement | null>(null);
  return (
    <div class="results">
      <div role="status" aria-busy={now.stage === "running"}>
        <Status now={now} board={board} />
      </div>
      {now.stage === "idle" && <Introduction starters={starters} />}
      {now.stage === "judged" && <Choices now={now} />}
      {now.stage === "judged" && <Drawn now={now} step={step} board={board} />}
    </div>
  );
}
