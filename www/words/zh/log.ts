import type { PageWords } from "../en/page-index.js";
import { lineName, number } from "./grammar.js";

/** 行 is both a row of the board and a line of text, so a line always says whose it is. */
const logLine = (line: number) => `日志第${number(line)}行`;

export const log: PageWords["log"] = {
  box: "你的程序的输出",
  placeholder: "在此粘贴程序的日志或答案，或把文件拖进来。",
  open: "打开文件",
  clear: "清空",
  size: "棋盘大小",
  base: "起始编号",
  detect: "自动",
  heldFile: ({ name }) => `已打开 ${name}。它太长，无法在此显示。`,
  heldPaste: "粘贴的内容太长，无法在此显示，但会全部读取。",
  notKept: "它也太长，刷新后无法保留。",
  wasNotKept: "上次的输出太长，未能保留。请重新粘贴或打开。",
  unreadableFile: ({ name }) => `无法读取 ${name}。如果它已改动，请重新打开。`,
  reading: "正在读取日志…",

  how: {
    answers: "粘贴程序的答案：棋盘、列号列表或LeetCode的输出。",
    log: "若还想看搜索过程，可用任何语言加上这样三行代码，再粘贴打印出的内容。",
    place: "放置皇后",
    remove: "撤回皇后",
    solution: "棋盘已放满",
    privacy: "不会运行任何代码，内容也不会离开此页面。",
  },

  headline: {
    right: ({ n, total }) =>
      total === 0
        ? `搜索正确：n = ${n}时没有找到解，也确实无解。`
        : `搜索正确：找到了n = ${n}的${total === 1 ? "唯一解" : `全部${number(total)}个解`}。`,
    "first-only": ({ n, total }) => `日志在得到n = ${n}的一个正确解后停止。一共有${number(total)}个解。`,
    half: ({ found, total }) => `搜索找到${number(total)}个解中的${number(found)}个：每对镜像各一个。`,
    partial: ({ n, found, total }) =>
      `这只是搜索的一部分，包含n = ${n}的${number(total)}个解中的${number(found)}个。`,
    misses: ({ n, found, total }) => `搜索找到n = ${n}的${number(total)}个解中的${number(found)}个。`,
    fault: ({ line }) => `搜索在${logLine(line)}出错。`,
    crash: "程序崩溃了。",
    endless: "搜索陷入了死循环。",
    unclear: "无法理解这份日志，你的程序可能对，也可能错。",
    refused: "没有结论。",
  },
  onlyTheSearch: "从日志看不出程序的返回值。要检查返回值，请只粘贴答案。",
  tally: ({ n, found, total, claims }) =>
    `它报告了${number(claims)}个解；n = ${n}共有${number(total)}个解，它找到其中${number(found)}个。`,
  crash: ({ line }) => `${logLine(line)}写着：`,
  endless: ({ line, length, rounds }) =>
    `从${logLine(line)}到结尾，同样的${number(length)}次操作做了${number(rounds)}遍。`,

  fault: {
    offBoard: ({ line, n }) => `${logLine(line)}的格子不在${n} × ${n}的棋盘上。`,
    noQueen: ({ line, square }) => `${logLine(line)}要从${square}撤回皇后，但那里没有皇后。`,
    repeat: ({ line, first }) => `${logLine(line)}的解与${logLine(first)}的解重复。`,
    incomplete: ({ line, n, queens, by, empty }) =>
      `${logLine(line)}的解应有${n}个皇后，实有${queens}个，棋盘的${lineName({ by, line: empty })}是空的。`,
    attack: ({ line, queen, attacker, claim }) =>
      `${logLine(line)}在${queen}放了皇后，她受到${attacker}的皇后攻击。两者都在${logLine(claim)}的解中。`,
  },

  miss: {
    stops: ({ line }) => `${logLine(line)}之后不再搜索。要找到其余的解，得到一个解后应当继续。`,
    rejected: ({ line, square }) => `${logLine(line)}拒绝了${square}，但没有皇后攻击它。`,
    abandoned: ({ line, queen, next }) => `在${logLine(line)}，还没试安全的${next}，就撤回了${queen}的皇后。`,
    unannounced: ({ line }) => `到${logLine(line)}时棋盘上已是一个解，但日志没有报告它。`,
    neverStarts: ({ square }) => `日志从未从${square}开始搜索。`,
    cutShort: ({ line }) => `操作到${logLine(line)}就没有了，而搜索尚未结束。`,
    marked: "打勾的格子是日志漏掉的一个解。",
  },

  mistake: {
    "no-undo": "它放的皇后，与撤回皇后时从不清除标记的程序完全相同。",
    "one-diagonal": "它放的皇后，与从不检查 row + col 对角线的程序完全相同。",
    "abs-index": "它放的皇后，与用 abs(row - col) 作对角线下标的程序完全相同。",
    "early-base-case": "它放的皇后，与递归出口提前一步的程序完全相同。",
  },

  doubt: {
    noMoves: ({ claims }) =>
      `日志中没有放置皇后的记录，却有${number(claims)}行报告了解。请打印每次操作，或直接粘贴棋盘。`,
    order: "这些操作不像同一次深度优先搜索。请改为粘贴程序的答案。",
    size: "从日志看不出棋盘大小。请选择大小。",
    otherSize: ({ n, given }) => `日志符合n = ${n}，但大小设成了${given}。`,
    mixedNumbering: "行和列的起始编号似乎不同。请都从0开始，或都从1开始。",
    unreadable: ({ line }) => `${logLine(line)}放置了皇后，但读不出行号和列号。`,
    noClaims: ({ line }) => `到${logLine(line)}时棋盘上已是一个解，但日志中从未出现“solution”。`,
    earlyClaim: ({ line }) => `${logLine(line)}似乎在报告解，但棋盘远未放满。`,
  },

  refusal: {
    noEvents: "这里既没有答案，也没有“place 0 1”这样的记录。",
    nearMiss: ({ line }) => `${logLine(line)}放置了皇后，但需要行号和列号，例如“place 0 1”。`,
    tooLong: ({ megabytes }) => `日志超过了${number(megabytes)} MB的上限。请试试小一些的棋盘。`,
    tooWide: ({ n, most }) => `日志需要边长为${n}的棋盘，而上限是${most}。`,
    ambiguousBase: ({ n }) => `行号和列号中没有0或${n}，日志可能从0编号，也可能从1编号。请选择。`,
  },

  allowance: {
    "beginning-lost": "日志似乎是从搜索中途开始的。",
    "implied-removals": "日志没有写明撤回的皇后，按搜索回退时撤回处理。",
    "implied-last-queen": "解中缺少一个皇后时，把她补在仅剩的安全格上。",
  },
  assumedSize: ({ n }) => `从日志看不出大小，假定n = ${n}。`,
  lines: ({ events, skipped }) => `读取了${number(events)}行搜索记录，跳过其他${number(skipped)}行。`,
  excerpt: ({ from, to, all }) =>
    `全部${number(all)}次操作都已判定。棋盘播放第${number(from)}到${number(to)}次。`,
  show: "在棋盘上显示",
};
