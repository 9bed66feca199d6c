// The languages that the page holds. Each name is in its own language.

import { englishPage } from "./en/page-index.js";
import { spanishPage } from "./es/page-index.js";

export const LANGUAGES = {
  en: { name: "English", page: englishPage },
  es: { name: "Español", page: spanishPage },
};
