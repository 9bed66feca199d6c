import type { PageWords } from "../en/page-index.js";
import { number } from "./grammar.js";

export const page: PageWords["page"] = {
  title: "Queenstep：看回溯法求解N皇后问题",
  activities: "活动",
  tabs: { watch: "观看", learn: "学习", practise: "练习", compare: "比较", solver: "我的程序" },
  views: {
    watch: "观看",
    lesson: "课程",
    try: "自己试试",
    predict: "预测",
    worksheet: "练习题",
    race: "比赛",
    growth: "增长",
    check: "我的程序",
  },
  article: "阅读文章（英文）",
  present: "演示",
  share: "分享",
  puzzle: () => "放置{size}个皇后，使她们互不攻击。",
  size: "大小",
  method: "方法",
  panels: "面板",
  unknownSetting: ({ text, names }) => `链接中有未知的设置${text}。可用的设置有${names.join("、")}。`,
  pinsDropped: ({ count }) => `${number(count)}个固定皇后放不下，已移除。`,
  mistakeDropped: "故意设置的错误与此不兼容，已关闭。",
  clear: "清空",
  solveFromHere: "从这里求解",
  nauck: "瑙克1850年的题目",
  nauckMeaning: "已给出两个皇后，请再放六个。",
};

export const settings: PageWords["settings"] = {
  title: "设置",
  labels: "格子编号",
  labelChoices: { 0: "从0开始", 1: "从1开始", chess: "国际象棋记法", none: "不编号" },
  by: "填放顺序",
  byChoices: { rows: "按行", columns: "按列" },
  until: "查找",
  untilChoices: { all: "全部解", first: "第一个解" },
  indices: "格内显示",
  indexChoices: { none: "不显示", sum: "row + col", difference: "row − col + n − 1" },
  pins: "固定皇后",
  seed: "随机种子",
  mistake: "故意设置的错误",
  noMistake: "无",
  mistakeNeeds: ({ most }) => `设置错误要求棋盘边长不超过${most}，且没有固定皇后。`,
  theme: "主题",
  themeChoices: { auto: "自动", light: "浅色", dark: "深色" },
  language: "语言",
  pinned: ({ count }) => `${number(count)}个固定皇后`,
  ranged: "搜索的一部分",
  position: "固定局面",
  switchOff: ({ setting }) => `关闭：${setting}`,
};

export const watch: PageWords["watch"] = {
  offer: "再试试8皇后",
  firstWrongStep: "跳到第一个出错的步骤",
  bugIsHarmless: "在这个棋盘上，该错误没有影响。",
};

export const algorithms: PageWords["algorithms"] = {
  "brute-force": {
    name: "穷举法",
    idea: "在每行（列）任意放一个皇后，放满后才检查棋盘。",
    cost: "要生成全部nⁿ个棋盘。",
  },
  permutations: {
    name: "全排列",
    idea: "让每个皇后独占一行一列，放满后才检查棋盘。",
    cost: "要生成全部n!个棋盘。",
  },
  scan: {
    name: "回溯法（isSafe）",
    idea: "逐行（列）放置，检查格子时往回找有没有皇后攻击它。",
    cost: "至多O(n!)次调用，每次检查用时O(n)。",
  },
  arrays: {
    name: "回溯法（三个数组）",
    idea: "逐行（列）放置，用三个数组记录已占用的直线和对角线。",
    cost: "至多O(n!)次调用，每次检查用时O(1)。",
  },
  bitmask: {
    name: "位运算",
    idea: "把三个数组存成二进制位，直接跳到安全格。",
    cost: "调用与三个数组的做法相同，但不在受攻击的格子上花时间。",
  },
  "forward-checking": {
    name: "前向检验",
    idea: "每放一个皇后，就查看所有空行（列），只要有一个没有安全格就回头。",
    cost: "调用更少，但每次都要查看所有空行（列）。",
  },
  "fewest-first": {
    name: "最少剩余值（MRV）",
    idea: "总是先填安全格最少的行（列），让失败尽早出现。",
    cost: "调用更少，但每次都要统计所有空行（列）的安全格。",
  },
  "arc-consistency": {
    name: "弧相容（MAC）",
    idea: "每放一个皇后，还要排除那些攻击另一行（列）全部剩余格子的格子，直到不再变化。",
    cost: "调用比前向检验更少，但每次都要两两比较所有空行（列）。",
  },
  "min-conflicts": {
    name: "最小冲突法",
    idea: "不回溯：先放满棋盘，再反复把受攻击的皇后移到本行（列）冲突最少的格子。",
    cost: "在大棋盘上很快，但最多只找一个解，也不能证明无解。",
  },
};

export const mistakeEffects: PageWords["mistakeEffects"] = {
  "no-undo": "撤回皇后时没有清除数组，她离开后仍然挡着格子。",
  "one-diagonal": "从未检查diag2，所以皇后可能同在一条向右上升的对角线上。",
  "abs-index": "diag1以abs(row − col)为下标，所以两条不同的对角线共用一项。",
  "early-base-case": "递归出口是row == n − 1，所以最后一行还空着就报告了解。",
};
