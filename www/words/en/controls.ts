import type { TaskKind } from "../../player/tasks.js";
import { number, plural } from "./grammar.js";

type Count = { count: number };

export const controls = {
  play: "Play",
  pause: "Pause",
  back: "Step back",
  forward: "Step forward",
  timeline: "Timeline",
  step: "Step",
  atStep: ({ step }: { step: number }) => `Step ${number(step)}`,
  atStepOf: ({ step, steps }: { step: number; steps: number }) => `Step ${number(step)} of ${number(steps)}`,
  openEnded: "open-ended",
  measure: "Measure",
  speed: "Speed",
  stepsASecond: ({ count }: Count) => plural(count, { one: "# step a second", other: "# steps a second" }),
  topSpeed: "Top speed",
  briefSpeed: ({ rate }: { rate: string }) => `${rate}/s`,
  briefTopSpeed: "max",
  jump: "Jump to",
  start: "Start",
  previousSolution: "Previous solution",
  nextSolution: "Next solution",
  nextDeadEnd: "Next dead end",
  end: "End",
  pauseAtSolutions: "Pause at solutions",
  help: "Help",
  fullScreen: "Full screen",
  close: "Close",
  cancel: "Cancel",
  dismiss: "Dismiss",
  copy: "Copy",
  copied: "Copied",
  clipboardBlocked: "The clipboard is blocked here. Select the text or download it instead.",
  saving: ({ file }: { file: string }) => `Sent ${file} to the browser’s downloads.`,
  savingInSandbox: ({ file }: { file: string }) =>
    `If ${file} did not arrive, this frame forbids downloads. Open the board in a tab of its own.`,
};

export const counters = {
  placed: ({ count }: Count) => `${number(count)} placed`,
  removed: ({ count }: Count) => `${number(count)} taken back`,
  rejected: ({ count }: Count) => `${number(count)} refused`,
  invalid: ({ count }: Count) => `${number(count)} invalid`,
  solutions: ({ count }: Count) => plural(count, { one: "# solution", other: "# solutions" }),
  claims: ({ count }: Count) => `${number(count)} claimed`,
  falseSolutions: ({ count }: Count) => `${number(count)} false`,
};

export const help = {
  board: "The board",
  marks: {
    safe: "Bright squares are safe: no queen attacks them.",
    lines: "Lines show attacks. Straight lines and the two diagonals each have a colour.",
    tried: "In the line being filled, ✕ was refused and ○ was tried and taken back.",
    pointer: "Point at a square to see who attacks it, or at a queen to see what she attacks.",
    timeline:
      "Dots on the timeline are solutions. Where there are many, bars show how thick they come. A deliberate bug’s false claims lie above them, in red.",
  },
  counters: "Counters",
  meanings: {
    placed: "Placed: queens put on the board. Each is one recursive call.",
    removed: "Taken back: queens lifted off again. This is the backtracking.",
    rejected: "Refused: squares that failed the test.",
    invalid: "Invalid: full boards on which queens attack each other.",
    claims: "Claimed: boards that a program called solutions. The false ones are not.",
  },
  keys: "Keys",
  space: "Space",
};

export const tasks = {
  kinds: {
    seeking: "Seeking",
    measuring: "Measuring the search",
    finding: "Finding solutions",
    counting: "Counting",
    drawing: "Drawing",
  } satisfies Record<TaskKind, string>,
  soFar: ({ task, seconds }: { task: string; seconds: number }) => `${task}: ${number(seconds)} s so far`,
  secondsLeft: ({ task, seconds }: { task: string; seconds: number }) =>
    `${task}: about ${number(seconds)} s left`,
  minutesLeft: ({ task, minutes }: { task: string; minutes: number }) =>
    `${task}: about ${number(minutes)} min left`,
};
