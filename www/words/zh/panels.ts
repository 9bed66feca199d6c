import type { Words } from "../en/index.js";
import { list, nth, number } from "./grammar.js";

export const panels: Words["panels"] = {
  tree: "搜索树",
  code: "代码",
  stack: "调用栈",
  arrays: "数组",
  solutions: "解",
};

export const stack: Words["stack"] = {
  label: "调用栈",
  over: "步过",
  out: "步出",
  overMeaning: "把下一次调用执行完",
  outMeaning: "执行到本次调用返回",
  fates: { queen: "皇后", tried: "已试", rejected: "被拒绝", waiting: "待试" },
  fate: ({ fate, squares }) => `${fate}：${list(squares)}`,
  row: ({ line }) => `${nth(line)}行`,
  column: ({ line }) => `${nth(line)}列`,
  finished: "递归出口",
  none: "没有调用栈可显示：这些操作不是递归产生的。",
};

export const solutions: Words["solutions"] = {
  earlier: "前面的解",
  later: "后面的解",
  first: "显示的第一个解",
  outOf: ({ count }) => `共${number(count)}个`,
  none: "这次搜索找不到解。",
  noneInReach: "从这个编号起，可及范围内没有解。",
  name: ({ count }) => `第${number(count)}个解`,
  falseClaim: ({ count }) => `第${number(count)}个答案，错误`,
  tile: ({ name, squares }) => `${name}：${squares}`,
  family: ({ count }) => `第${number(count)}个解及其旋转和镜像：`,
  familyName: ({ count }) => `第${number(count)}类`,
  unique: "独立解",
  uniqueMeaning: ({ most }) => `旋转和镜像算作一类，每类取一个；要求n不超过${most}且没有固定皇后`,
  countAll: "统计总数",
  counted: ({ count }) => `共有${number(count)}个解。`,
  countedUnique: ({ count, unique }) => `共有${number(count)}个解，其中独立解${number(unique)}个。`,
  take: "导出",
  copyText: "复制为文本",
  copyJson: "复制为JSON",
  saveText: "下载为文本",
  saveJson: "下载为JSON",
  copied: ({ count }) => `已复制${number(count)}个解。`,
  cutShort: ({ count }) => `这只是前${number(count)}个。`,
};
