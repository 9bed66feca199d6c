/** Data from a program in either language. Tuples and sets are arrays, and dictionaries are objects. */
export type Value = null | boolean | number | string | Value[] | { [key: string]: Value };

export const isRecord = (value: Value | undefined): value is Record<string, Value> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isEmptyList = (value: Value): boolean => Array.isArray(value) && value.length === 0;
export const isFlat = (value: Value | undefined): value is Value[] =>
  Array.isArray(value) && value.every((item) => typeof item !== "object" || item === null);

export const isWhole = (value: Value | undefined): value is number => Number.isInteger(value);

/** How often each item occurs, commonest first. */
export function tally<Item>(items: Iterable<Item>): [Item, number][] {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

/** The first of the items with the highest score. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

/** The start of a value, to quote. */
export function excerpt(value: Value): string {
  const text = JSON.stringify(value);
  return text.length > 120 ? `${text.slice(0, 120)}…` : text;
}
