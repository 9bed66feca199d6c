import type { Words } from "../en/index.js";
import { lineName, list, number } from "./grammar.js";

export const byHand: Words["byHand"] = {
  begin: "选一个格子放皇后。拖动皇后可以移动她。",
  undo: "撤销",
  reset: "重来",
  hint: "提示",
  reachable: ({ count }) => `还能得到${number(count)}个解。`,
  someReachable: "至少还能得到一个解。",
  unreachable: "从这里得不到任何解。",
  unknown: "还差得太远，无法判断能否得到解。",
  unsolvable: "这个棋盘根本没有解。",
  hinted: "在任何打勾的格子上放皇后，都仍然有解。",
  takeBack: ({ squares }) => `撤回${list(squares)}的皇后，就能得到解。`,
};

export const predict: Words["predict"] = {
  question: "下一个皇后放在哪里？还是要回溯？",
  finished: "没有可预测的下一步了。",
  random: "这种搜索随机移动，无从预测。",
  backtrack: "回溯",
  reset: "重来",
  score: ({ right, asked }) => `得分：${number(right)}/${number(asked)}`,
  right: "正确。",
  wrong: "不对。",
  solved: "这样就得到了一个解！",
  places: {
    any: ({ square }) => `${square}是第一个还没试过的格子。`,
    unused: ({ square }) => `${square}是未被占用的行列中第一个还没试过的格子。`,
    safe: ({ square }) => `${square}是第一个还没试过的安全格。`,
    domain: ({ square }) => `${square}是值域中第一个还没试过的格子。`,
    buggy: ({ square }) => `${square}是第一个还没试过且能通过有错检查的格子。`,
  },
  backtracks: {
    any: (at) => `${lineName(at)}已没有格子可试，所以回溯。`,
    unused: (at) => `${lineName(at)}已没有未被占用的格子可试，所以回溯。`,
    safe: (at) => `${lineName(at)}已没有安全格可试，所以回溯。`,
    domain: (at) => `${lineName(at)}的值域已试完，所以回溯。`,
    buggy: (at) => `${lineName(at)}没试过的格子都通不过有错的检查，所以回溯。`,
  },
  full: "棋盘已放满，所以回溯。",
  takenForFull: "程序以为这个棋盘已完成，所以回溯。",
  occupied: "那个格子上已有皇后。",
  otherLine: (at) => `搜索正在填${lineName(at)}。`,
  later: "还没轮到那个格子。",
  tried: "那个格子已经试过。",
  attacked: ({ queen }) => `那个格子受到${queen}的皇后攻击。`,
  passedOver: "搜索会跳过那个格子。",
};

export const stops: Words["stops"] = {
  back: "上一页",
  next: "下一页",
  place: ({ stop, stops }) => `${stop} / ${stops}`,
};
