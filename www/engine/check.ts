// Checks on values from outside. Each error names the option, the value and what is allowed.

/** A value as a programmer would have written it, cut short if long. */
export function quote(value: unknown): string {
  let text: string;
  try {
    const isData = typeof value === "string" || typeof value === "object";
    text = isData
      ? (JSON.stringify(value) ?? "that object")
      : `${String(value)}${typeof value === "bigint" ? "n" : ""}`;
  } catch {
    text = "that object";
  }
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

export function refuse(name: string, allowed: string, value: unknown): never {
  throw new RangeError(`${name} must be ${allowed}, not ${quote(value)}`);
}

/** A number with its thousands set apart. */
export function grouped(value: number | bigint): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function wholeNumber(
  name: string,
  value: unknown,
  least: number,
  most = Number.MAX_SAFE_INTEGER,
): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
  const isUnbounded = most === Number.MAX_SAFE_INTEGER && !(typeof value === "number" && value > most);
  return refuse(name, `a whole number from ${least} ${isUnbounded ? "up" : `to ${grouped(most)}`}`, value);
}

export function oneOf<T extends string>(name: string, value: unknown, allowed: readonly T[]): T {
  return allowed.find((choice) => choice === value) ?? refuse(name, `one of ${allowed.join(", ")}`, value);
}

/** Refuses anything but an object with only these keys. */
export function onlyKeys(value: unknown, allowed: readonly string[]): void {
  const list = allowed.join(", ");
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    refuse("options", `an object with any of ${list}`, value);
  }
  for (const [key, given] of Object.entries(value)) {
    if (!allowed.includes(key)) {
      throw new RangeError(`unknown option ${quote(key)} (set to ${quote(given)}); the options are ${list}`);
    }
  }
}
