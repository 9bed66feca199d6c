// A program's values: as data for the judge, as text for telling states apart, and as the console shows them.

import type { Value } from "../../answers/value.js";

const DEEPEST = 5;
const LONGEST = 300;

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;
const isIterable = (value: object): value is Iterable<unknown> => Symbol.iterator in value;
export const isIterator = (value: unknown): boolean =>
  isObject(value) && "next" in value && isIterable(value);

/** The value as JSON would hold it. A generator is run to its end. */
export function plain(value: unknown, depth = 0): Value {
  if (typeof value === "bigint") return Number(value);
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  if (typeof value === "string" || typeof value === "boolean") return value;
  if (!isObject(value) || depth > DEEPEST) return null;
  if (isIterable(value) && !(value instanceof Map)) return [...value].map((item) => plain(item, depth + 1));
  const fields = value instanceof Map ? [...value] : Object.entries(value);
  return Object.fromEntries(fields.map(([key, field]) => [String(key), plain(field, depth + 1)]));
}

/** The value as `State` holds it. */
export function written(value: unknown, depth = 0): string {
  if (typeof value === "function") return "";
  if (typeof value === "string" && value.length <= LONGEST)
    return `"${encodeURIComponent(value.replace(/\p{Cs}/gu, ""))}`;
  if (!isObject(value) && typeof value !== "string") return String(value);
  if (depth > DEEPEST || isIterator(value)) return "?";
  const { length, size = length } = value as { length?: number; size?: number };
  if ((size ?? 0) > LONGEST) return depth === 0 ? `#${size}` : "?";
  const items = isIterable(Object(value)) ? [...(value as unknown[])] : Object.entries(value);
  return `[${items.map((item) => written(item, depth + 1))}]`;
}

/** What `console.log` prints for its arguments. */
export function printed(values: readonly unknown[]): string {
  const show = (value: unknown) => {
    if (!isObject(value) || value instanceof Error || isIterator(value)) return String(value);
    return JSON.stringify(plain(value));
  };
  const [first, ...rest] = values;
  if (typeof first !== "string") return values.map(show).join(" ");
  const fill = (code: string) =>
    rest.length === 0 ? code : show(rest.shift()).repeat(code === "%c" ? 0 : 1);
  return [first.replace(/%[sdifoOjc]/g, fill), ...rest.map(show)].join(" ");
}
