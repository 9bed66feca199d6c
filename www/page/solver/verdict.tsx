// A verdict in words, with the board that proves it.

import type { ComponentChildren } from "preact";
import { LIMITS } from "../../solver/limits.js";
import { isOnBoard } from "../../solver/rules.js";
import type { Flaw, Verdict } from "../../solver/verdict.js";
import { type Names, namesOf } from "../../toolkit.js";
import { settings } from "../state/state.js";
import { boardWords, words } from "../state/words.js";
import { NQueens } from "../widgets/n-queens.js";

/** `quote` is the program's own text, or its language's. */
interface Wording {
  headline: string;
  sentences: (string | false | undefined)[];
  quote?: string;
}

export const namesAt = (n: number): Names => namesOf(n, settings.value.labels, boardWords.value);

function flawSentence(flaw: Flaw, n: number): string {
  const say = words.value.solver.flaw;
  switch (flaw.kind) {
    case "attack":
      return say.attack({ first: namesAt(n).square(flaw.pair[0]), second: namesAt(n).square(flaw.pair[1]) });
    case "repeat":
      return say.repeat(flaw);
    case "missed":
    case "count":
      return say[flaw.kind](flaw);
    case "queens":
      return say.queens({ n, queens: flaw.queens.length });
    case "shape":
      return say.shape({ n });
    case "form":
      return say[`form${flaw.problem}`];
    case "off-board":
      return say.offBoard;
    default:
      return say[flaw.kind];
  }
}

function rightHeadline(sizes: number[]): string {
  const say = words.value.solver.headline;
  const [from = 1, to = from] = [sizes[0], sizes.at(-1)];
  if (from === to) return say.right({ n: from });
  return to - from < sizes.length ? say.rightFor({ from, to }) : say.rightAt({ sizes: sizes.map(String) });
}

function wordingOf(verdict: Verdict): Wording {
  const { headline, gives, outOfTime, cause, endless, doubt, doubtAt } = words.value.solver;
  switch (verdict.kind) {
    case "right": {
      const late = verdict.outOfTime && outOfTime({ n: verdict.outOfTime, seconds: LIMITS.secondsPerSize });
      return { headline: rightHeadline(verdict.sizes), sentences: [gives[verdict.gives], late || undefined] };
    }
    case "wrong-answer": {
      const { n, flaw } = verdict;
      if (verdict.cause === "kept-state")
        return { headline: headline.keptState, sentences: [cause.keptState({ n })] };
      const sentences = [flawSentence(flaw, n), verdict.cause && cause.noCopy];
      return { headline: headline.wrong({ n }), sentences, quote: "text" in flaw ? flaw.text : undefined };
    }
    case "crash": {
      const { n, line, message: quote } = verdict;
      const sentences = [verdict.cause && cause.keptState({ n })];
      return { headline: line ? headline.crashOnLine({ n, line }) : headline.crash({ n }), sentences, quote };
    }
    case "syntax":
      return { headline: headline.syntax(verdict), sentences: [], quote: verdict.message };
    case "endless":
      return { headline: headline.endless(verdict), sentences: [endless[verdict.proof](verdict)] };
    case "unknown": {
      const { reason, n, detail } = verdict;
      if (reason === "missing") {
        return {
          headline: headline.unknown,
          sentences: [words.value.solver.missingFile({ file: detail ?? "" })],
        };
      }
      const sentences = [doubt[reason], n !== undefined && reason !== "module" && doubtAt({ n })];
      return { headline: headline.unknown, sentences, quote: detail };
    }
  }
}

/** The smallest size that fails. None does on its own when state is kept, and all do when the program does not parse. */
function failingSize(verdict: Verdict): number | undefined {
  if (verdict.kind === "right" || verdict.kind === "unknown") return undefined;
  if (verdict.kind === "syntax") return 1;
  return "cause" in verdict && verdict.cause === "kept-state" ? undefined : verdict.n;
}

function Proof({ verdict }: { verdict: Verdict }) {
  if (verdict.kind !== "wrong-answer" || verdict.cause === "kept-state" || !("queens" in verdict.flaw))
    return null;
  const { n, flaw } = verdict;
  const queens = flaw.queens.filter((queen) => isOnBoard(queen, n));
  return (
    <figure class="proof" aria-label={words.value.solver.proof}>
      <NQueens settings={{ n, queens, controls: "none", labels: settings.value.labels }} />
    </figure>
  );
}

export function VerdictCard({
  verdict,
  follows,
  children,
}: {
  verdict: Verdict;
  follows?: string;
  children?: ComponentChildren;
}) {
  const { headline, sentences, quote } = wordingOf(verdict);
  const line = verdict.kind === "crash" || verdict.kind === "syntax" ? verdict.line : undefined;
  return (
    <div
      class="verdict"
      data-verdict={verdict.kind}
      data-n={failingSize(verdict)}
      data-line={line}
      data-follows={follows}
    >
      <div class="findings">
        <h3>{headline}</h3>
        {sentences.map((sentence) => sentence && <p key={sentence}>{sentence}</p>)}
        {quote && <samp>{quote}</samp>}
        {children}
      </div>
      <Proof verdict={verdict} />
    </div>
  );
}
