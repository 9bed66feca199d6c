import type { PageWords } from "../en/page-index.js";
import { growth, race } from "./compare.js";
import { lesson } from "./lesson.js";
import { log } from "./log.js";
import { algorithms, mistakeEffects, page, settings, watch } from "./page.js";
import { share } from "./share.js";
import { solver } from "./solver.js";
import { worksheet } from "./worksheet.js";

export const russianPage: PageWords = {
  share,
  page,
  settings,
  algorithms,
  mistakeEffects,
  watch,
  lesson,
  race,
  growth,
  worksheet,
  solver,
  log,
};
