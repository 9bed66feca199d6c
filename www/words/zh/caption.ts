import type { Words } from "../en/index.js";
import { lineKind, lineName, lineNames, number } from "./grammar.js";

export const caption: Words["caption"] = {
  task: ({ n }) => `放置${n}个皇后，使她们互不攻击。`,
  taskWithPins: ({ n, pins }) => `放置${n}个皇后（其中${pins}个已固定），使她们互不攻击。`,
  blur: "太快了，无法逐步看清：圆越大，皇后在那里停留得越久。",
  mistakes: {
    "no-undo": "忘记撤销",
    "one-diagonal": "只查一条对角线",
    "abs-index": "用abs()作下标",
    "early-base-case": "提前一行结束",
  },
  bug: ({ mistake }) => `故意设置的错误：${mistake}`,

  place: ({ square }) => `在${square}放一个皇后。`,
  placeBlind: ({ square }) => `不做检查，在${square}放一个皇后。`,
  placeFewest: ({ square, by }) => `在${square}放一个皇后，因为没有哪一${lineKind(by)}的安全格更少。`,
  placeAttacked: ({ square, queen }) => `在${square}放一个皇后，尽管她受到${queen}的皇后攻击。`,
  placeCalm: ({ square }) => `在${square}放一个皇后，那里不受攻击。`,
  placeLeastAttacked: ({ square, attackers }) =>
    `在${square}放一个皇后，那里受到${number(attackers)}个皇后攻击。`,
  deadEnd: {
    safe: (at) => `在${at.square}放一个皇后，${lineName(at)}便没有安全格了：死路。`,
    domain: (at) => `在${at.square}放一个皇后，${lineName(at)}的值域便空了：死路。`,
    buggy: (at) => `在${at.square}放一个皇后。程序不会接受${lineName(at)}的任何格子。`,
  },

  remove: ({ square }) => `撤回${square}的皇后。`,
  removeAfterBoard: ({ square }) => `这个棋盘已处理完，撤回${square}的皇后。`,
  exhausted: {
    any: (at) => `${lineName(at)}已没有格子可试，撤回${at.square}的皇后。`,
    safe: (at) => `${lineName(at)}已没有安全格可试，撤回${at.square}的皇后。`,
    domain: (at) => `${lineName(at)}的值域已试完，撤回${at.square}的皇后。`,
  },

  reject: ({ square }) => `${square}被拒绝。`,
  rejectAlong: {
    row: (at) => `${at.square}与${lineName(at)}的皇后同行。`,
    column: (at) => `${at.square}与${lineName(at)}的皇后同列。`,
    diagonal: (at) => `${at.square}与${lineName(at)}的皇后在同一条对角线上。`,
  },
  rejectBySeveral: ({ square, by, lines }) => `${square}受到${lineNames(by, lines)}的皇后攻击。`,
  misjudged: {
    stale: ({ square, queen }) => `${square}是安全的，却被拒绝：数组里还记着已离开${queen}的皇后。`,
    mirrored: ({ square, queen }) => `${square}是安全的，却被拒绝：abs()混淆了它与${queen}的对角线。`,
  },

  solution: ({ count, n }) => `第${number(count)}个解：${n}个皇后互不攻击。`,
  onlySolution: ({ n }) => `已解出：${n}个皇后互不攻击。搜索到此停止。`,
  trueClaim: ({ count, n }) => `第${number(count)}个答案正确：${n}个皇后互不攻击。`,
  attackedClaim: ({ count, first, second }) =>
    `第${number(count)}个答案错误：${first}和${second}的皇后互相攻击。`,
  shortClaim: ({ count, row }) => `第${number(count)}个答案错误：第${row}行没有皇后。`,
  invalid: ({ first, second }) => `棋盘已放满，但${first}和${second}的皇后互相攻击。`,
  turnedDown: "程序否决了这个棋盘。",

  over: ({ found, step }) => `搜索结束：用${number(step)}步找到${number(found)}个解。`,
  overWithNone: ({ n }) => `搜索结束，没有找到解：这个棋盘放不下${n}个皇后。`,
  overWithPins: "搜索结束，没有找到解：这些固定皇后无法补全成解。",
  overWithBug: ({ claims, wrong, truth }) =>
    `有错的搜索报告了${number(claims)}个解${wrong ? `，其中${number(wrong)}个是错的` : ""}。实际有${number(truth)}个解。`,
  gaveUp: ({ step }) => `搜索在${number(step)}步后放弃，无法判断是否有解。`,

  emptyBoard: "棋盘是空的。",
  clash: ({ first, second }) => `${first}和${second}的皇后互相攻击。`,
  peaceful: ({ placed, n }) => `${n}个皇后已放${placed}个，互不攻击。`,
  solved: ({ n }) => `已解出：${n}个皇后互不攻击。`,
};
