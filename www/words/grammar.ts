// What a catalogue needs of its language, from `Intl`.

/** A phrase for each plural category that the language has. `#` stands for the number. */
export type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** `whole` writes a whole number just as `Intl` would, for a language that can do without it. */
export function grammarOf(locale: string, whole?: (value: number | bigint) => string) {
  // Each is made on first use, since that takes milliseconds and most languages are never shown.
  let numbers: Intl.NumberFormat | undefined;
  let plurals: Intl.PluralRules | undefined;
  let lists: Intl.ListFormat | undefined;

  const number = (value: number | bigint): string => {
    if (value < 1000 && Number.isInteger(value)) return String(value);
    if (whole && (typeof value === "bigint" || Number.isSafeInteger(value))) return whole(value);
    numbers ??= new Intl.NumberFormat(locale);
    return numbers.format(value);
  };
  return {
    number,
    plural(count: number | bigint, forms: Forms): string {
      plurals ??= new Intl.PluralRules(locale);
      // A huge count keeps the last digits, on which its category depends.
      const exact = count > Number.MAX_SAFE_INTEGER ? (BigInt(count) % 10n ** 9n) + 10n ** 9n : count;
      return (forms[plurals.select(Number(exact))] ?? forms.other).replace("#", number(count));
    },
    list(items: readonly string[]): string {
      lists ??= new Intl.ListFormat(locale);
      // Names such as "row 2, column 3" would run together if only commas parted them.
      const comma = items.some((item) => item.includes(", ")) ? ";" : ",";
      const parts = lists.formatToParts(items);
      return parts
        .map(({ type, value }) => (type === "literal" ? value.replace(",", comma) : value))
        .join("");
    },
    /** A name as it opens a sentence. A chess name, such as `d4`, keeps its small letter. */
    opening: (name: string): string =>
      /^[a-z]+\d/.test(name) ? name : name.replace(/^./, (first) => first.toLocaleUpperCase(locale)),
  };
}
