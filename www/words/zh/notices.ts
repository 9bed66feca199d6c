import type { Words } from "../en/index.js";
import { number } from "./grammar.js";

export const notices: Words["notices"] = {
  noLaterSolution: "后面没有解了。",
  noEarlierSolution: "前面没有解了。",
  noLaterDeadEnd: "后面没有死路了。",
  outsideRange: "超出了所显示的步数范围。",
  openEnded: "这次搜索的结尾太远，无法跳转过去。",
  pastLimit: ({ limit }) => `总步数未知的搜索最多只能到第${number(limit)}步。`,
  pastEnd: ({ name, step, last }) => `${name}必须在0到${number(last)}之间，不能是${number(step)}。`,
  noSuchStep: ({ name, text }) => `${name}是${text}，但这次搜索没有这一步。`,
  endBeforeStart: ({ start, end }) => `end不能小于start（${start}），所以不能是${end}。`,

  notWhole: ({ name, text, least, most }) =>
    `${name}必须是${number(least)}到${number(most)}的整数，不能是${text}。`,
  notAChoice: ({ name, text, choices }) => `${name}必须是${choices.join("、")}之一，不能是${text}。`,
  notAStep: ({ name, text }) => `${name}必须是非负整数、“solution 1”之类或“end”，不能是${text}。`,
  notASpeed: ({ name, text }) => `${name}必须是大于0的每秒步数或max，不能是${text}。`,
  notSquares: ({ name, text }) =>
    `${name}必须是“3,3 4,1”这样的行列对，或“d5 b4”这样的国际象棋坐标，不能是${text}。`,
  offBoard: ({ name, text, n }) => `${name}必须都在${n} × ${n}的棋盘上，不能是${text}。`,
  pinsAttack: ({ first, second }) => `固定皇后（pins）不能互相攻击，但${first}和${second}互相攻击。`,
  mistakeOptions: ({ most }) => `mistake要求使用arrays算法、按行搜索全部解、没有固定皇后，且n不超过${most}。`,
  needlessSeed: "seed只用于min-conflicts算法。",
  noListing: ({ algorithm, language }) => `language是${language}，但${algorithm}只有Python代码。`,
  noWasm: "Queenstep需要支持SIMD的WebAssembly，而这里没有或已被禁用。",
  noHeight: 'fill要求元素有高度，例如 style="height: 500px"。',
};
