import type { PageWords } from "../en/page-index.js";
import { number } from "./grammar.js";

export const race: PageWords["race"] = {
  lanes: ["第一种方法", "第二种方法"],
  goal: "目标",
  preset: ({ n }) => `试试${n}皇后`,
  start: "开始",
  resume: "继续",
  restart: "重来",
  pace: ({ count }) => `每秒${number(count)}个皇后`,
  board: ({ count }) => `放有${number(count)}个皇后的棋盘`,
  placed: () => "次放置",
  found: ({ count }) => `已找到${number(count)}个解`,
  endings: {
    solved: "已解出。",
    complete: "结束：没有别的解了。",
    impossible: "结束：无解。",
    onlyOne: "已停止，无法判断是否还有别的解。",
    gaveUp: "已放弃，无法判断是否有解。",
    outOfReach: "Queenstep只能跟踪到这里。",
  },
  cannotWin: "它最多只找一个解，赢不了这场比赛。",
  question: {
    first: "哪种方法能用更少的放置次数找到一个解？",
    all: "哪种方法能用更少的放置次数找到全部解？",
  },
  wins: {
    solved: ({ winner, count }) => `${winner}获胜：放置${number(count)}次后找到一个解。`,
    complete: ({ winner, count }) => `${winner}获胜：放置${number(count)}次后完成搜索。`,
    impossible: ({ winner, count }) => `${winner}获胜：放置${number(count)}次后证明无解。`,
  },
  tie: ({ count }) => `平局：双方都在放置${number(count)}次后达到目标。`,
  noBug: "比赛不包含故意设置的错误。",
  noWinner: "没有胜者：双方都未达到目标。",
  clock: "这里比的是放置次数，不是时间。拒绝格子、前向查看和统计冲突都不计代价。",
};

export const growth: PageWords["growth"] = {
  title: "工作量如何增长",
  measure: "从空棋盘找出全部解所需的放置次数",
  chart: "放置次数随n的变化，采用对数坐标。表中是同样的数据。",
  scale: "找出全部解的放置次数（对数坐标）",
  series: {
    "brute-force": "穷举法",
    permutations: "全排列",
    arrays: "回溯法",
    "forward-checking": "前向检验",
    "fewest-first": "最少剩余值",
    "arc-consistency": "弧相容",
  },
  saving: ({ n, times }) => `n = ${n}时，穷举法的放置次数约为回溯法的${number(times)}倍。`,
  notes: {
    bend: {
      title: "比指数增长还快",
      text: "在这种坐标下，指数函数是一条直线。这些曲线却向上弯：剪枝省下了大量工作，但大棋盘仍然算不完。",
    },
    costs: {
      title: "同一棵树，三种代价",
      text: "isSafe、三个数组和位运算的放置次数相同，所以共用一条曲线。每次调用的代价：isSafe为O(n²)，数组为O(n)，位运算每放一个皇后为O(1)。",
    },
    time: {
      title: "放得少不一定用时少",
      text: "向前看的搜索在每个皇后上做的工作更多。对很小的棋盘，弧相容可以一个皇后也不放就判定无解，而对数坐标画不出0。",
    },
    local: {
      title: "最小冲突法没有曲线",
      text: "最小冲突法最多只找一个解。可以在“比赛”中试试。",
    },
  },
};
