/** A class attribute: the fixed names, and each of the others that applies. */
export function classes(fixed: string, others: Record<string, unknown>): string {
  return [fixed, ...Object.keys(others).filter((name) => others[name])].join(" ");
}
