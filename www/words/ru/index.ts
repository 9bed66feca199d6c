import type { Words } from "../en/index.js";
import { arrays } from "./arrays.js";
import { board } from "./board.js";
import { caption } from "./caption.js";
import { code } from "./code.js";
import { controls, counters, help, tasks } from "./controls.js";
import { number } from "./grammar.js";
import { byHand, predict, stops } from "./guides.js";
import { notices } from "./notices.js";
import { panels, solutions, stack } from "./panels.js";
import { tree } from "./tree.js";

export const russian: Words = {
  number,
  board,
  caption,
  controls,
  counters,
  help,
  tasks,
  notices,
  byHand,
  predict,
  stops,
  panels,
  code,
  arrays,
  tree,
  stack,
  solutions,
};
