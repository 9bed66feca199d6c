// The verdict on what was entered, and the log's own search on the board.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, RefObject } from "preact";
import { useRef } from "preact/hooks";
import type { TraceReport } from "../../checker/check.js";
import {
  Button,
  type NQueensElement,
  namesOf,
  type TaskOptions,
  useResult,
  useSignalFor,
} from "../../toolkit.js";
import { boardWords, words } from "../state/words.js";
import { NQueens } from "../widgets/n-queens.js";
import { Waiting } from "./controls.js";
import { base, entry, output, size } from "./log-entry.js";
import { type JudgedLog, judgeOutput, type Outcome } from "./log-outcome.js";
import { evidenceOf, headlineOf, notesOf, refusalOf } from "./log-sentences.js";
import { VerdictCard } from "./verdict.js";

type BoardRef = RefObject<NQueensElement | null>;

/** Each verdict on a log under the name that a program's would have. */
const VERDICTS: Record<TraceReport["verdict"]["kind"], string> = {
  right: "right",
  "first-only": "right",
  half: "right",
  misses: "wrong-answer",
  fault: "wrong-answer",
  crash: "crash",
  endless: "endless",
  partial: "unknown",
  unclear: "unknown",
};

const labelsOf = ({ base }: TraceReport) => (base === 1 ? "1" : "0");

/** The queens of the missed solution, if that is what the verdict is about. */
const missedIn = ({ verdict, firstMissed }: TraceReport) =>
  (verdict.kind === "misses" && firstMissed?.queens) || [];

function Introduction() {
  const { how, wasNotKept } = words.value.log;
  const lines = [
    `print("place", row, col)   # ${how.place}`,
    `print("remove", row, col)  # ${how.remove}`,
    `print("solution")          # ${how.solution}`,
  ];
  return (
    <div class="introduction">
      <h2 class="puzzle">{words.value.solver.title}</h2>
      {output.value === null && <p role="alert">{wasNotKept}</p>}
      <p>{how.answers}</p>
      <p>{how.log}</p>
      <pre class="log-how">{lines.join("\n")}</pre>
      <p class="note">{how.privacy}</p>
    </div>
  );
}

function Card({
  verdict,
  headline,
  children,
}: {
  verdict: string;
  headline: string;
  children: ComponentChildren;
}) {
  return (
    <div class="verdict" data-verdict={verdict}>
      <div class="findings">
        <h3>{headline}</h3>
        {children}
      </div>
    </div>
  );
}

function LogVerdict({ judged: { report, excerpt }, board }: { judged: JudgedLog; board: BoardRef }) {
  const say = words.value.log;
  const { verdict } = report;
  const names = namesOf(report.n, labelsOf(report), boardWords.value);
  const notes = [
    ...notesOf(report, say),
    ...(excerpt.part && verdict.kind !== "unclear" ? [say.excerpt(excerpt.part)] : []),
  ];
  const show = () => {
    board.current?.pause();
    board.current?.seek(excerpt.step);
    board.current?.scrollIntoView({ block: "nearest" });
  };
  return (
    <Card verdict={VERDICTS[verdict.kind]} headline={headlineOf(report, say)}>
      {evidenceOf(report, names, say).map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {verdict.kind === "crash" && <samp>{verdict.crash.text}</samp>}
      {excerpt.step > 0 && (
        <div class="misstep">
          <Button onClick={show}>{say.show}</Button>
          {missedIn(report).length > 0 && <p>{say.miss.marked}</p>}
        </div>
      )}
      {notes.map((note) => (
        <p class="note" key={note}>
          {note}
        </p>
      ))}
    </Card>
  );
}

function Verdict({ outcome, board }: { outcome: Outcome; board: BoardRef }) {
  const say = words.value.log;
  if (outcome.kind === "log") return <LogVerdict judged={outcome} board={board} />;
  if (outcome.kind === "answers") return <VerdictCard verdict={outcome.verdict} />;
  const fact = outcome.kind === "refused" ? outcome.fact : null;
  const crash = fact?.kind === "crashed" ? fact.value : null;
  return (
    <Card verdict={crash ? "crash" : "unknown"} headline={crash ? say.headline.crash : say.headline.refused}>
      <p>{fact ? refusalOf(fact, say) : say.unreadableFile({ name: entry.value.fileName ?? "" })}</p>
      {crash && <samp>{crash.text}</samp>}
    </Card>
  );
}

function Board({ judged: { report, excerpt }, board }: { judged: JudgedLog; board: BoardRef }) {
  const step = useSignal(excerpt.step);
  const marks = step.value === excerpt.step ? missedIn(report) : [];
  const stepchange = (element: NQueensElement) => {
    step.value = element.step;
  };
  return (
    <div class="search">
      <NQueens
        class="takes-keys"
        elementRef={board}
        recording={excerpt.recording}
        settings={{
          n: report.n,
          fill: true,
          panels: ["tree"],
          step: excerpt.step,
          labels: labelsOf(report),
          marks,
        }}
        on={{ stepchange }}
      />
    </div>
  );
}

export function LogResults() {
  const [log, n, from] = [output.value, size.value, base.value];
  const isEmpty = log === null || (typeof log === "string" && !/\S/.test(log));
  const share = useSignalFor<number | null>(null, [log, n, from]);
  const judge = ({ signal }: TaskOptions) => {
    const onProgress = (done: number) => {
      share.value = done;
    };
    return judgeOutput(log ?? "", { n: n ?? undefined, base: from }, { signal, onProgress });
  };
  const outcome = useResult(!isEmpty && judge, [log, n, from]);
  const board = useRef<NQueensElement | null>(null);
  // A board that the checker could not follow would be a guess.
  const isDrawn = outcome?.kind === "log" && outcome.report.verdict.kind !== "unclear";
  return (
    <div class="results">
      <div role="status">{outcome && <Verdict outcome={outcome} board={board} />}</div>
      {isEmpty && <Introduction />}
      {!outcome && share.value !== null && <Waiting label={words.value.log.reading} share={share.value} />}
      {isDrawn && <Board judged={outcome} board={board} />}
    </div>
  );
}
