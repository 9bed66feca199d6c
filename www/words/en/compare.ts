// Race and Growth.

import { number, plural } from "./grammar.js";

type Count = { count: number };
type Win = { winner: string; count: number };

const queens = (count: number) => plural(count, { one: "# queen", other: "# queens" });

export const race = {
  lanes: ["First method", "Second method"] as [string, string],
  goal: "Goal",
  preset: ({ n }: { n: number }) => `Try ${queens(n)}`,
  start: "Start",
  resume: "Go on",
  restart: "Restart",
  pace: ({ count }: Count) => `${queens(count)} a second`,
  board: ({ count }: Count) => `A board with ${queens(count)} on it`,
  /** It stands under the number. */
  placed: ({ count }: Count) => plural(count, { one: "queen placed", other: "queens placed" }),
  found: ({ count }: Count) => plural(count, { one: "# solution found", other: "# solutions found" }),
  endings: {
    solved: "Solved.",
    complete: "Finished: there are no more.",
    impossible: "Finished: there is no solution.",
    onlyOne: "Stopped. It cannot tell whether there are more.",
    gaveUp: "Gave up. It cannot tell whether there is a solution.",
    outOfReach: "This is as far as Queenstep can follow it.",
  },
  cannotWin: "It finds one solution at most, so it cannot win this race.",
  question: {
    first: "Which will find a solution with fewer queens placed?",
    all: "Which will find every solution with fewer queens placed?",
  },
  wins: {
    solved: ({ winner, count }: Win) => `${winner} wins: it finds a solution after placing ${queens(count)}.`,
    complete: ({ winner, count }: Win) =>
      `${winner} wins: it finishes the search after placing ${queens(count)}.`,
    impossible: ({ winner, count }: Win) =>
      `${winner} wins: it shows that there is no solution after placing ${queens(count)}.`,
  },
  tie: ({ count }: Count) => `A tie: each reaches the goal after placing ${queens(count)}.`,
  noBug: "A race leaves out the deliberate bug.",
  noWinner: "No winner: neither has reached the goal.",
  clock:
    "The clock counts queens placed, not time. Refusing a square is free here, and so are looking ahead and counting attackers.",
};

export const growth = {
  title: "How the work grows",
  measure: "Queens placed to find every solution, from an empty board",
  chart: "Queens placed against n, on a log scale. The table has the same figures.",
  scale: "Queens placed to find all solutions (log scale)",
  series: {
    "brute-force": "Brute force",
    permutations: "Permutations",
    arrays: "Backtracking",
    "forward-checking": "Forward checking",
    "fewest-first": "Fewest first",
    "arc-consistency": "Arc consistency",
  },
  saving: ({ n, times }: { n: number; times: number }) =>
    `At n = ${n}, brute force places about ${number(times)} times as many queens as backtracking.`,
  notes: {
    bend: {
      title: "Worse than exponential",
      text: "On this scale an exponential is a straight line. These bend upward: pruning saves a great deal, and large boards are still out of reach.",
    },
    costs: {
      title: "One tree, three costs",
      text: "isSafe, three arrays and bitmask place equally many queens, so they share a line. A call costs O(n²) with isSafe, O(n) with arrays, and O(1) for each queen placed with a bitmask.",
    },
    time: {
      title: "Fewer queens need not mean less time",
      text: "The searches that look ahead do more work for each queen. Arc consistency can rule out a tiny board without placing any, and a log scale cannot show 0.",
    },
    local: {
      title: "No line for min-conflicts",
      text: "Min-conflicts finds one solution at most. Try it in Race.",
    },
  },
};
