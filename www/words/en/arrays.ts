import { list, number, plural } from "./grammar.js";

type Count = { count: number };
type Line = { line: string };
type Entry = { entry: string };

export const arrays = {
  label: "The search’s own state",
  fromZero: "These lists count from 0, as the code does.",
  untested: "set, but never tested",
  full: "The board is full.",
  noRepair: "No queen is being moved.",
  /** `variable` is code, such as `row = 3`. */
  safe: ({ variable }: { variable: string }) => `still to try for ${variable}; bit 0 is on the left`,
  attackers: ({ variable }: { variable: string }) =>
    `each square’s attackers for ${variable}; the fewest are filled`,
  indices: "Show on the board",
  flag: {
    on: ({ entry }: Entry) => `${entry} is true`,
    off: ({ entry }: Entry) => `${entry} is false`,
    stale: ({ entry }: Entry) => `${entry} is true, though its queen has gone`,
  },
  unread: {
    edge: "nothing to read this way",
    returned: "not read: the test has returned",
    idle: "no square is being tested",
  },
  domain: {
    label: "Domains",
    queen: "queen",
    left: "possible",
    gone: "ruled out",
    attacked: "removed, as a queen attacks it",
    size: ({ count }: Count) => `${number(count)} left`,
    restored: "Taking the queen back restores what she removed.",
    queenAttacks: ({ count }: Count) =>
      plural(count, {
        one: "The queen’s attacks remove # square.",
        other: "The queen’s attacks remove # squares.",
      }),
    pinsAttack: ({ count }: Count) =>
      plural(count, { one: "Pins attack # square.", other: "Pins attack # squares." }),
  },
  rows: {
    line: ({ line }: Line) => `row ${line}`,
    straight: "reads up",
    falling: "reads up left",
    rising: "reads up right",
    queens: "the column of each row’s queen",
    domains: "A row’s domain is the columns that it may still take.",
    unsupported: ({ line }: Line) => `removed, as it attacks all that is left of row ${line}`,
    noSupport: ({ lines }: { lines: string[] }) =>
      lines.length > 1 ? `no support in rows ${list(lines)}` : `no support in row ${list(lines)}`,
    mac: ({ count }: Count) => `MAC removes ${number(count)} that would leave another row with none.`,
    wipedOut: ({ line }: Line) => `Row ${line} has none left: a dead end.`,
    mrv: ({ line, count }: Line & Count) => `MRV picks row ${line}, with ${number(count)} left.`,
  },
  columns: {
    line: ({ line }: Line) => `column ${line}`,
    straight: "reads left",
    falling: "reads up left",
    rising: "reads down left",
    queens: "the row of each column’s queen",
    domains: "A column’s domain is the rows that it may still take.",
    unsupported: ({ line }: Line) => `removed, as it attacks all that is left of column ${line}`,
    noSupport: ({ lines }: { lines: string[] }) =>
      lines.length > 1 ? `no support in columns ${list(lines)}` : `no support in column ${list(lines)}`,
    mac: ({ count }: Count) => `MAC removes ${number(count)} that would leave another column with none.`,
    wipedOut: ({ line }: Line) => `Column ${line} has none left: a dead end.`,
    mrv: ({ line, count }: Line & Count) => `MRV picks column ${line}, with ${number(count)} left.`,
  },
};
