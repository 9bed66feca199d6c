import type { PageWords } from "../en/page-index.js";
import { lineName, list, number } from "./grammar.js";

export const worksheet: PageWords["worksheet"] = {
  print: "打印",
  options: { tree: "含搜索树", domains: "含值域表", key: "含参考答案" },
  omitted: {
    local: "最小冲突法没有搜索树和值域，而且随机移动。所以这份练习改为计算每次移动所依据的冲突数。",
    wide: ({ most }) => `搜索树和值域表要求棋盘边长不超过${most}。`,
    noDomains: "只有前向检验、最少剩余值和弧相容会维护值域。",
  },

  title: "N皇后问题练习",
  keyTitle: "参考答案",
  name: "姓名",
  method: ({ method, n }) => `${method}，棋盘为${n} × ${n}。`,
  order: {
    rows: "按行放置，每行从左到右尝试。",
    columns: "按列放置，每列从上到下尝试。",
  },
  inOrder: { rows: "从最上面的一行开始，依次向下。", columns: "从最左边的一列开始，依次向右。" },
  ties: { rows: "有多行可选时，取最上面的一行。", columns: "有多列可选时，取最左边的一列。" },
  until: { all: "每找到一个解后继续搜索。", first: "找到第一个解就停止。" },
  pins: ({ squares }) => `${list(squares)}上的皇后始终不动。`,
  bug: ({ effect }) => `这个程序有一处故意设置的错误。${effect}`,

  dryRun: {
    title: "手工模拟",
    task: ({ count }) =>
      `一次操作是放置或撤回一个皇后。画出前${number(count)}次操作中每次操作后的棋盘，并写出该操作。`,
    naming: "表示格子时先写行，再写列。",
    none: "这次搜索没有移动任何皇后就结束了。",
    blank: "待填的棋盘",
    place: ({ move, square }) => `${move}. 放置 ${square}`,
    remove: ({ move, square }) => `${move}. 撤回 ${square}`,
  },
  repairs: {
    title: "计算冲突数",
    task: "每个棋盘上都刚拿起一个受攻击的皇后。数一数她所在行（列）的每个格子受到几个皇后攻击，中间隔着别的皇后也算。圈出她可以去的格子。",
    none: "这次搜索从未拿起皇后。请换一个大小，或在“设置”中换一个种子。",
    line: (at) => lineName(at),
  },
  tree: {
    whole: "搜索树",
    branch: "搜索树的第一个分支",
    task: "在每个棋盘上画出皇后。死路标✕，解标✓。",
    buggyTask: "在每个棋盘上画出皇后。死路和错误的答案标✕，真正的解标✓。",
    refused: "棋盘下方的每个小✕是一个被拒绝的格子。",
    totals: {
      placed: "放置次数：",
      solutions: "找到的解：",
      claims: "报告的答案：",
      trueClaims: "正确的答案：",
    },
  },
  domains: {
    title: "值域表",
    task: {
      rows: "一行的值域是它还能选的列。写出开始时以及手工模拟中每放一个皇后之后各行的值域。已有皇后的行写Q，值域为空写∅。",
      columns:
        "一列的值域是它还能选的行。写出开始时以及手工模拟中每放一个皇后之后各列的值域。已有皇后的列写Q，值域为空写∅。",
    },
    start: "开始时",
    after: ({ move }) => `第${number(move)}次操作后`,
    queen: "Q",
    wipeOut: "某个值域变空：死路。具体是哪一个，取决于检查的顺序。",
  },
};
