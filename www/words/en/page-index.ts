// The page's catalogue, beside the element's.

import { lesson } from "./lesson.js";
import { algorithms, mistakes, page, settings, watch } from "./page.js";

export const englishPage = {
  page,
  settings,
  algorithms,
  mistakes,
  watch,
  lesson,
};

export type PageWords = typeof englishPage;
