// A quiz: where does the next queen go, or does the search backtrack? The score is the `answers` attribute.

import { useMemo } from "preact/hooks";
import { TRAITS } from "../../engine/definitions.js";
import type { Source } from "../../engine/source.js";
import { Board } from "../board/board.js";
import { tellingOf } from "../caption.js";
import { type Stage, useStage } from "../model/stage.js";
import { Button } from "../widgets/fields.js";
import { useSignalFor } from "../widgets/hooks.js";
import { type Guess, isRight, type Move, nextMove, objectionTo, reasonFor } from "./quiz.js";

/** A guess, with the search as it stood when it was made. */
interface Attempt {
  guess: Guess;
  move: Move;
  before: Source;
}

function Verdict({ guess, move, before, stage }: Attempt & { stage: Stage }) {
  const words = stage.words.value.predict;
  const telling = { ...tellingOf(stage), moment: before.moment() };
  const wasRight = isRight(guess, move);
  const reasons = [
    guess && !wasRight && objectionTo(guess, move, before, telling),
    reasonFor(move, telling),
    move.solves && words.solved,
  ];
  return (
    <p class="verdict" data-right={String(wasRight)}>
      <strong>{wasRight ? words.right : words.wrong}</strong> {reasons.filter(Boolean).join(" ")}
    </p>
  );
}

export function Predict() {
  const stage = useStage();
  const { player, settings, set } = stage;
  const words = stage.words.value.predict;
  const [source, step, last] = [player.source.value, player.step.value, player.last.value];
  const { answers, algorithm } = settings.value;
  const isRandom = TRAITS[algorithm].local;
  const move = useMemo(() => (isRandom ? undefined : nextMove(source, last)), [source, step, last]);
  const attempt = useSignalFor<Attempt | null>(null, [source]);

  const answer = (guess: Guess, isRepeat: boolean) => {
    // The second half of a double click is no answer to the next question.
    if (!move || isRepeat || player.step.peek() !== step) return;
    attempt.value = { guess, move, before: source.fork() };
    // Only the first answer to each question counts.
    if (!answers.some((answered) => Math.abs(answered) === move.step))
      set({ answers: [...answers, isRight(guess, move) ? move.step : -move.step] });
    player.jump(move.step);
  };
  const startAgain = () => {
    attempt.value = null;
    set({ answers: null });
    player.jump(player.first.peek());
  };
  const shown = attempt.value?.move.step === step ? attempt.value : null;
  return (
    <>
      <Board quiz onChoose={answer} />
      <div class="guide">
        <div class="guide-text" role={player.playing.value ? undefined : "status"}>
          <p class="sentence" part="sentence">
            {move ? words.question : isRandom ? words.random : words.finished}
          </p>
          {shown && <Verdict {...shown} stage={stage} />}
        </div>
        <div class="row">
          <Button class="primary" isIdle={!move} onClick={({ detail }) => answer(null, detail > 1)}>
            {words.backtrack}
          </Button>
          <Button onClick={startAgain}>{words.reset}</Button>
          <span class="score">
            {words.score({ right: answers.filter((answered) => answered > 0).length, asked: answers.length })}
          </span>
        </div>
      </div>
    </>
  );
}
