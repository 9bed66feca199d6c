// Finds the number of solutions among the other numbers that a program prints.

const NOUN = "(solutions|solution\\(s\\)|solu\\p{L}{4,}s|ways|arrangements|configurations|lösungen|решений)";
/** "92 distinct solutions", "Number of solutions is 92" and "Total: 92", but not "Solution found in 113 moves". */
const STATEMENT = new RegExp(
  `\\d( +\\p{L}+){0,2} +${NOUN}|\\d +solution\\b|(${NOUN}|solution count)\\D*\\d+[\\s.!)]*$|^(\\W|total|count|answer|result|found)+\\d+[\\s.!]*$`,
  "iu",
);
const EFFORT =
  /node|step|call|tried|tries|check|test|visit|explor|backtracks|iterat|attempt|time|plac(ed|ing)|first|show|gener|restart|conflict|depth|row|col|more|operation|move|state|permutation|compar/i;
const FAMILIES = /unique|fundamental|symmetr|rotat/i;
const HEADING =
  /^\W*(found\s+)?(solution|board|arrangement|configuration|answer)\s*(#|no\.?|number)?\s*\d+\b/i;
const TIMES = /\d+\.\d*[1-9]\d*(e-?\d+)?|\d[\d.]*\s*(ms|s|secs?|seconds?|milliseconds?)\b/gi;
const NONE =
  /\b(no|not|none|null|false|cannot|can't|couldn't|doesn't|impossible|unsolvable|fail\w*|undefined)\b|^\s*-1\s*$/i;

export interface Counts {
  /** Numbers that are given as the count of solutions. */
  stated: number[];
  /** Numbers that may be it. They can clear a program, but never accuse it. */
  possible: number[];
}

export const saysNone = (prose: readonly string[]): boolean => prose.some((line) => NONE.test(line));

export const promisesAll = (prose: readonly string[]): boolean =>
  prose.some((line) => /\ball\b( \w+){0,2} solutions/i.test(line));

/** Takes the board's size out of a sentence, where it is plainly that. */
function withoutSize(line: string, n: number): string {
  const size = `\\b${n}\\s*[x×*]\\s*${n}\\b|\\b(n|size|for)\\s*[=:]?\\s*${n}\\b|\\b${n}[- ]?(queen|reina|dame|ферз|皇后)`;
  return line.replace(new RegExp(size, "gi"), " ");
}

export function readCounts(prose: readonly string[], n: number): Counts {
  const counts: Counts = { stated: [], possible: [] };
  const bare: number[] = [];
  for (const line of prose) {
    const plain = withoutSize(line.replace(TIMES, " ").replace(/(\d),(?=\d{3}\b)|(\d)\.0\b/g, "$1$2"), n);
    for (const clause of plain.replace(/(^\W*[a-z]+\s*#?\d+)\s*(of|\/)/i, "$1,").split(/[,;|(]|\. /)) {
      const numbers = (clause.match(/\d+/g) ?? []).map(Number);
      if (numbers.length === 0 || (HEADING.test(clause) && !/^\W*answer\s*\d+\s*$/i.test(clause))) continue;
      const isPlain = numbers.length === 1 && !EFFORT.test(clause);
      if (isPlain && /\p{L}/u.test(clause) && STATEMENT.test(clause) && !FAMILIES.test(clause))
        counts.stated.push(...numbers);
      else if (isPlain && /^[\s:=>-]*\d+\s*$/.test(plain)) bare.push(...numbers);
      else if (/solu/i.test(clause) || !EFFORT.test(clause)) counts.possible.push(...numbers);
    }
  }
  const isOnlyNumber = bare.length === 1 && counts.stated.length === 0;
  return isOnlyNumber ? { ...counts, stated: bare } : { ...counts, possible: [...counts.possible, ...bare] };
}
