import type { Words } from "../en/index.js";
import { number } from "./grammar.js";

export const tree: Words["tree"] = {
  picture: "搜索树",
  howTo: "搜索树。方向键在结点间移动，Shift加方向键平移，加号和减号缩放。",
  follow: "跟随",
  whole: "整棵树",
  zoomIn: "放大",
  zoomOut: "缩小",
  numbers: "数字",
  order: "访问顺序",
  counts: "每层结点数",
  uncounted: "这棵树太大，无法逐层计数。",
  key: {
    refusals: "每个✕是一个被拒绝的格子。",
    deadEnds: "每个✕是一条死路。",
    bands: "每条色带是一层。绿色通向解。",
    measuring: "测量完成前，只显示当前路径。",
    path: "树太大画不下，只显示当前路径。",
  },
  skips: ({ boards }) => `这次剪枝跳过${number(boards)}个完整棋盘。`,
  ruledOut: ({ boards, all }) => `已排除${number(boards)}个完整棋盘，共${number(all)}个。`,
  none: {
    local: "最小冲突法没有搜索树。它修补一个放满的棋盘，从不回溯。",
    position: "静止的局面没有搜索树。开始搜索后才有。",
    recording: "这些操作构不成树：皇后不是按放置的相反顺序撤回的。",
  },
};
