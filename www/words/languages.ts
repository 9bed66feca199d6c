// The languages that the page holds. Each name is in its own language.

import { englishPage } from "./en/page-index.js";
import { spanishPage } from "./es/page-index.js";
import { russianPage } from "./ru/page-index.js";
import { chinesePage } from "./zh/page-index.js";

export const LANGUAGES = {
  en: { name: "English", page: englishPage },
  es: { name: "Español", page: spanishPage },
  zh: { name: "简体中文", page: chinesePage },
  ru: { name: "Русский", page: russianPage },
};
