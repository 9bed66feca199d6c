import type { Words } from "../en/index.js";
import { number } from "./grammar.js";

export const controls: Words["controls"] = {
  play: "播放",
  pause: "暂停",
  back: "后退一步",
  forward: "前进一步",
  timeline: "时间轴",
  step: "步数",
  atStep: ({ step }) => `第${number(step)}步`,
  atStepOf: ({ step, steps }) => `第${number(step)}步，共${number(steps)}步`,
  openEnded: "总数未知",
  measure: "测量",
  speed: "速度",
  stepsASecond: ({ count }) => `每秒${number(count)}步`,
  topSpeed: "最高速度",
  briefSpeed: ({ rate }) => `${rate}/秒`,
  briefTopSpeed: "最快",
  jump: "跳转",
  start: "开头",
  previousSolution: "上一个解",
  nextSolution: "下一个解",
  nextDeadEnd: "下一条死路",
  end: "结尾",
  pauseAtSolutions: "找到解时暂停",
  help: "帮助",
  fullScreen: "全屏",
  close: "关闭",
  cancel: "取消",
  dismiss: "知道了",
  copy: "复制",
  copied: "已复制",
  clipboardBlocked: "这里无法使用剪贴板。请选中文本复制，或者下载。",
  saving: ({ file }) => `已将 ${file} 交给浏览器下载。`,
  savingInSandbox: ({ file }) => `如果没有收到 ${file}，说明此框架禁止下载。请在单独的标签页中打开棋盘。`,
};

export const counters: Words["counters"] = {
  placed: ({ count }) => `放置 ${number(count)}`,
  removed: ({ count }) => `撤回 ${number(count)}`,
  rejected: ({ count }) => `拒绝 ${number(count)}`,
  invalid: ({ count }) => `无效 ${number(count)}`,
  solutions: ({ count }) => `解 ${number(count)}`,
  claims: ({ count }) => `答案 ${number(count)}`,
  falseSolutions: ({ count }) => `错解 ${number(count)}`,
};

export const help: Words["help"] = {
  board: "棋盘",
  marks: {
    safe: "亮的格子是安全格：没有皇后攻击它。",
    lines: "连线表示攻击。横竖方向和两个对角线方向各有一种颜色。",
    tried: "在正在填的行或列中，✕表示被拒绝，○表示试过又撤回。",
    pointer: "指向格子可看谁攻击它，指向皇后可看她攻击哪里。",
    timeline: "时间轴上的圆点是解。解很多时，用竖条表示疏密。故意设置的错误所产生的假解在上方，为红色。",
  },
  counters: "计数",
  meanings: {
    placed: "放置：放上棋盘的皇后。每个对应一次递归调用。",
    removed: "撤回：又被拿走的皇后。这就是回溯。",
    rejected: "拒绝：没有通过检查的格子。",
    invalid: "无效：已放满但皇后互相攻击的棋盘。",
    claims: "答案：被程序当作解的棋盘。其中的错解并不是解。",
  },
  keys: "按键",
  space: "空格",
};

export const tasks: Words["tasks"] = {
  kinds: {
    seeking: "正在定位",
    measuring: "正在测量搜索",
    finding: "正在求解",
    counting: "正在计数",
    drawing: "正在绘制",
  },
  soFar: ({ task, seconds }) => `${task}：已用${number(seconds)}秒`,
  secondsLeft: ({ task, seconds }) => `${task}：约剩${number(seconds)}秒`,
  minutesLeft: ({ task, minutes }) => `${task}：约剩${number(minutes)}分钟`,
};
