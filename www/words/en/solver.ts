import { list, number, opening, plural } from "./grammar.js";

type Size = { n: number };

const solutions = (count: number) => plural(count, { one: "# solution", other: "# solutions" });

export const solver = {
  title: "Is your solver right?",
  tabs: "Kind of solver",
  programTab: "Python or JavaScript",
  otherTab: "Other languages",
  program: "Your program",
  placeholder: "Paste your N-Queens program, unchanged, or drop its file here.",
  keys: "Ctrl+Enter runs. Esc, then Tab, leaves the editor.",
  run: "Run",
  stop: "Stop",
  open: "Open a file",
  startFrom: "Examples",
  starters: {
    leetcode: "An empty LeetCode 51",
    working: "A working solver",
    buggy: "A solver with a bug",
  },
  restore: "Bring back my program",
  introduction: ({ n }: Size) =>
    `Run tries your program on boards of 1 to ${n} queens and checks its answers. Then its own search plays here, line by line.`,
  privacy: "It runs in this browser, with no network. Nothing is sent anywhere.",
  limits: (most: { seconds: number; megabytes: number; characters: number; steps: number }) =>
    `Each size may take ${number(most.seconds)} seconds and print ${number(most.characters)} characters. Python may use ${number(most.megabytes)} MB. The board plays up to ${number(most.steps)} steps.`,
  notKept: "This browser does not let the page keep your program, so a reload will lose it.",
  badFile: ({ name }: { name: string }) =>
    `${name} is too large to be a solver, or is not text. Your program is unchanged.`,
  missingFile: ({ file }: { file: string }) =>
    `This needs ${file}, which could not be loaded. It belongs in the same folder as this page.`,
  tryAgain: "Try again",

  progress: {
    editor: "Loading the editor…",
    preparing: "Reading your program…",
    loading: "Loading Python…",
    starting: "Starting Python…",
    running: ({ n }: Size) => `Running n = ${n}…`,
    tracing: "Following the search…",
    stopped: "Stopped. There is no verdict.",
  },

  entry: {
    label: "Runs",
    input: "the script, giving it n",
    constant: ({ n }: Size) => `the script, with its n = ${n}`,
  },

  output: {
    title: "Output",
    size: ({ n }: Size) => `n = ${n}`,
    returned: ({ value }: { value: string }) => `Returned ${value}`,
    nothing: "Nothing was printed.",
  },

  headline: {
    right: ({ n }: Size) => `Right for n = ${n}.`,
    rightFor: ({ from, to }: { from: number; to: number }) => `Right for n = ${from} to ${to}.`,
    rightAt: ({ sizes }: { sizes: string[] }) => `Right for n = ${list(sizes)}.`,
    wrong: ({ n }: Size) => `Wrong at n = ${n}.`,
    keptState: "Wrong when it is called again.",
    crash: ({ n }: Size) => `It crashes at n = ${n}.`,
    crashOnLine: ({ n, line }: Size & { line: number }) => `It crashes on line ${line} at n = ${n}.`,
    syntax: ({ line }: { line: number }) => `Syntax error on line ${line}.`,
    endless: ({ n }: Size) => `It never ends at n = ${n}.`,
    unknown: "Cannot tell.",
  },

  gives: {
    all: "Every solution is there, once each.",
    families: "Every solution is there, apart from turns and mirror images.",
    one: "It gives one true solution wherever there is one. It does not list them all.",
    count: "The number of solutions is right.",
    exists: "It says rightly whether there is a solution, but gives no board.",
  },
  outOfTime: ({ n, seconds }: Size & { seconds: number }) =>
    `At n = ${n} it was stopped after ${number(seconds)} seconds. It may only be slow.`,

  flaw: {
    attack: ({ first, second }: { first: string; second: string }) =>
      `It gives this board, where the queens at ${first} and at ${second} attack each other.`,
    repeat: ({ times }: { times: number }) =>
      `It gives this solution ${plural(times, { one: "# time", other: "# times" })}.`,
    missed: ({ given, total }: { given: number; total: number }) =>
      `It gives ${number(given)} of the ${solutions(total)}, and misses this one.`,
    none: "It gives no solution, but here is one.",
    queens: ({ n, queens }: Size & { queens: number }) =>
      `It gives a board with ${plural(queens, { one: "# queen", other: "# queens" })} where there should be ${n}.`,
    offBoard: "It gives this board, with a further queen off its edge.",
    count: ({ given, total }: { given: number; total: number }) =>
      `It counts ${solutions(given)}, but the true number is ${number(total)}.`,
    impossible: "It says that there is a solution, but this board has none.",
    shape: ({ n }: Size) => `It gives a board that is not ${n} by ${n}:`,
    form51:
      "LeetCode 51 wants a list of boards, each a list of strings made of Q and dots. It returned this:",
    form52: "LeetCode 52 wants a whole number. It returned this:",
  },

  cause: {
    keptState: ({ n }: Size) =>
      `On its own, n = ${n} is right. After the smaller sizes it is not, so something is kept from one call to the next.`,
    noCopy:
      "There are as many boards as solutions, but all are alike. Was the board saved without a copy, or do its rows not change as you expect?",
  },

  endless: {
    repeats: ({ line }: { line: number }) =>
      `The loop on line ${line} came back to a state that it had been in before, so it was stopped.`,
    "runs-away": ({ line }: { line: number }) =>
      `The loop on line ${line} repeats itself while a number or a list grows past every bound, so it was stopped.`,
    retries: ({ line }: { line: number }) =>
      `This board has no solution, and the loop on line ${line} keeps trying at random, so it was stopped.`,
  },

  doubt: {
    empty: "There is nothing to check yet.",
    long: "The program is too long to run here.",
    language: "This does not look like Python or JavaScript. For anything else, use Other languages.",
    start: "This browser could not start the sandbox that programs run in.",
    "no-entry":
      "No way to run it was found. It needs a function that takes n, or a script that runs its search.",
    "no-size": "A count does not show its board’s size. Choose the size.",
    unreadable: "No boards or count of solutions could be read in what it gives.",
    input: "It asks for more input than the board’s size.",
    module: "It needs something that is not available here:",
    "too-large": "The board is too large to check that answer here.",
    time: "It ran out of time, and no loop was shown to be endless. It may only be slow.",
    memory: "It ran out of the memory that is allowed here.",
    output: "There is more output than can be read here.",
    depth: "It recurses more deeply than is allowed here.",
    died: "It stopped answering, so it was ended. It may have run out of memory.",
  },
  doubtAt: ({ n }: Size) => `That was at n = ${n}.`,
  proof: "The board that shows it",

  picture: {
    follows: "Following",
    size: "Board size",
    none: "No variable was seen to behave like the board of a depth-first search, so nothing is drawn.",
    noneHere: "This variable gives no sure picture at this size, so nothing is drawn.",
    lost: "The search was not followed to its end, so nothing is drawn.",
    cut: "Only the start of the search is shown.",
    searchRight: ({ n }: Size) =>
      `The search itself is right at n = ${n}. The fault is in how the answer is kept or given.`,
    firstWrong: "Go to the first wrong step",
    attacked: ({ square, attacker }: { square: string; attacker: string }) =>
      `It accepts a queen at ${square}, though the queen at ${attacker} attacks her.`,
    "passed-over": ({ square }: { square: string }) =>
      `${opening(square)} is safe, but the search passes it over.`,
    "left-standing": ({ square }: { square: string }) =>
      `The search ends with the queen at ${square} still standing, and safe squares in her line untried.`,
    again: ({ square }: { square: string }) =>
      `The queen at ${square} makes a board that the search has seen before.`,
  },
};
