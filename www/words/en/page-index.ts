// The page's catalogue, beside the element's.

import { lesson } from "./lesson.js";
import { log } from "./log.js";
import { algorithms, mistakes, page, settings, watch } from "./page.js";
import { solver } from "./solver.js";

export const englishPage = {
  page,
  settings,
  algorithms,
  mistakes,
  watch,
  lesson,
  solver,
  log,
};

export type PageWords = typeof englishPage;
