import type { Words } from "../en/index.js";

export const board: Words["board"] = {
  label: ({ n }) => `${n}乘${n}的棋盘`,
  square: ({ row, column }) => `第${row}行第${column}列`,
  holds: {
    queen: ({ square }) => `${square}：皇后`,
    pin: ({ square }) => `${square}：固定皇后`,
    safe: ({ square }) => `${square}：安全`,
    attacked: ({ square }) => `${square}：受攻击`,
    marked: ({ square }) => `${square}：已标记`,
    empty: ({ square }) => `${square}：空`,
  },
};
