/** What one run of a program may use. The page and the docs state these. */
export const LIMITS = {
  /** Sizes from 1 to this are run. */
  n: 8,
  programCharacters: 100_000,
  secondsPerSize: 8,
  /** Python's memory. A browser gives no way to cap JavaScript's, so only time bounds it. */
  megabytes: 512,
  outputCharacters: 4_000_000,
  /** Lines run while the search is recorded. */
  tracedLines: 500_000,
  /** Steps of the recording. */
  steps: 50_000,
};
