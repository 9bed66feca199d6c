import type { PageWords } from "../en/page-index.js";
import { list, number } from "./grammar.js";

export const solver: PageWords["solver"] = {
  title: "你的程序对吗？",
  tabs: "程序类型",
  programTab: "Python或JavaScript",
  otherTab: "其他语言",
  program: "你的程序",
  placeholder: "把你的N皇后程序原样粘贴到这里，或把文件拖进来。",
  keys: "Ctrl+Enter运行。先按Esc再按Tab可离开编辑器。",
  run: "运行",
  stop: "停止",
  open: "打开文件",
  startFrom: "示例",
  starters: {
    leetcode: "空白的LeetCode 51",
    working: "正确的程序",
    buggy: "有错的程序",
  },
  restore: "恢复我的程序",
  introduction: ({ n }) =>
    `“运行”会用1到${n}个皇后测试你的程序并检查答案，然后在这里逐行播放它自己的搜索过程。`,
  privacy: "程序在此浏览器中运行，不联网，不向任何地方发送内容。",
  limits: ({ seconds, characters, megabytes, steps }) =>
    `每种大小最多运行${number(seconds)}秒、打印${number(characters)}个字符。Python最多使用${number(megabytes)} MB。棋盘最多播放${number(steps)}步。`,
  notKept: "此浏览器不允许页面保存你的程序，刷新后程序会丢失。",
  badFile: ({ name }) => `${name} 太大，或者不是文本。你的程序没有改动。`,
  missingFile: ({ file }) => `需要 ${file}，但未能加载。它应与此页面放在同一文件夹中。`,
  tryAgain: "重试",

  progress: {
    editor: "正在加载编辑器…",
    preparing: "正在读取你的程序…",
    loading: "正在加载Python…",
    starting: "正在启动Python…",
    running: ({ n }) => `正在运行n = ${n}…`,
    tracing: "正在跟踪搜索…",
    stopped: "已停止，没有结论。",
  },

  entry: {
    label: "运行入口",
    input: "整个脚本，输入n",
    constant: ({ n }) => `整个脚本，用它自己的n = ${n}`,
  },

  output: {
    title: "输出",
    size: ({ n }) => `n = ${n}`,
    returned: ({ value }) => `返回 ${value}`,
    nothing: "没有打印任何内容。",
  },

  headline: {
    right: ({ n }) => `n = ${n}时正确。`,
    rightFor: ({ from, to }) => `n = ${from}到${to}时都正确。`,
    rightAt: ({ sizes }) => `n = ${list(sizes)}时正确。`,
    wrong: ({ n }) => `n = ${n}时错误。`,
    keptState: "再次调用时出错。",
    crash: ({ n }) => `n = ${n}时崩溃。`,
    crashOnLine: ({ n, line }) => `n = ${n}时在代码第${line}行崩溃。`,
    syntax: ({ line }) => `代码第${line}行有语法错误。`,
    endless: ({ n }) => `n = ${n}时永不结束。`,
    unknown: "无法判断。",
  },

  gives: {
    all: "所有的解都在，不重不漏。",
    families: "不计旋转和镜像，所有的解都在。",
    one: "只要有解，它就给出一个正确的解，但不列出全部。",
    count: "解的个数正确。",
    exists: "它正确判断了是否有解，但没有给出棋盘。",
  },
  outOfTime: ({ n, seconds }) => `n = ${n}时运行${number(seconds)}秒后被中止。它可能只是慢。`,

  flaw: {
    attack: ({ first, second }) => `它给出了这个棋盘，其中${first}和${second}的皇后互相攻击。`,
    repeat: ({ times }) => `它把这个解给出了${number(times)}次。`,
    missed: ({ given, total }) => `它给出${number(total)}个解中的${number(given)}个，漏掉了这一个。`,
    none: "它没有给出解，但这里就有一个。",
    queens: ({ n, queens }) => `它给出的棋盘有${number(queens)}个皇后，而应该有${n}个。`,
    offBoard: "它给出了这个棋盘，另有一个皇后在棋盘之外。",
    count: ({ given, total }) => `它数出${number(given)}个解，但实际有${number(total)}个。`,
    impossible: "它说有解，但这个棋盘无解。",
    shape: ({ n }) => `它给出的棋盘不是${n}乘${n}的：`,
    form51: "LeetCode 51要求返回棋盘的列表，每个棋盘是由Q和点组成的字符串列表。它返回的是：",
    form52: "LeetCode 52要求返回整数。它返回的是：",
  },

  cause: {
    keptState: ({ n }) => `单独运行n = ${n}是对的，接在较小的n之后就不对，说明有状态从上一次调用残留了下来。`,
    noCopy: "棋盘的个数与解的个数相同，但全都一样。是保存棋盘时没有复制，还是各行没有按预期改变？",
  },

  endless: {
    repeats: ({ line }) => `代码第${line}行的循环回到了之前出现过的状态，因此被中止。`,
    "runs-away": ({ line }) => `代码第${line}行的循环不断重复，同时某个数或列表无限增长，因此被中止。`,
    retries: ({ line }) => `这个棋盘无解，而代码第${line}行的循环一直在随机尝试，因此被中止。`,
  },

  doubt: {
    empty: "还没有可检查的内容。",
    long: "程序太长，无法在此运行。",
    language: "这看起来不是Python或JavaScript。其他代码请用“其他语言”。",
    start: "此浏览器无法启动运行程序所用的沙箱。",
    "no-entry": "没有找到运行它的方法。需要一个以n为参数的函数，或一个会执行搜索的脚本。",
    "no-size": "只凭个数看不出棋盘大小。请选择大小。",
    unreadable: "从它给出的内容中读不出棋盘或解的个数。",
    input: "除棋盘大小外，它还要求别的输入。",
    module: "它需要这里没有的东西：",
    "too-large": "棋盘太大，无法在此检查这个答案。",
    time: "运行超时，但未能证明有死循环。它可能只是慢。",
    memory: "它用完了这里允许的内存。",
    output: "输出太多，这里读不完。",
    depth: "递归深度超过了这里的限制。",
    died: "它失去了响应，已被终止。可能是内存用完了。",
  },
  doubtAt: ({ n }) => `这发生在n = ${n}时。`,
  proof: "作为证据的棋盘",

  picture: {
    follows: "跟踪变量",
    size: "棋盘大小",
    none: "没有发现哪个变量像深度优先搜索的棋盘，所以不绘图。",
    noneHere: "在这个大小下，此变量给不出可靠的画面，所以不绘图。",
    lost: "没能跟踪到搜索结束，所以不绘图。",
    cut: "只显示搜索的开头部分。",
    searchRight: ({ n }) => `n = ${n}时搜索本身是对的。问题出在保存或给出答案的方式上。`,
    firstWrong: "跳到第一个出错的步骤",
    attacked: ({ square, attacker }) => `它接受了${square}的皇后，尽管她受到${attacker}的皇后攻击。`,
    "passed-over": ({ square }) => `${square}是安全的，搜索却跳过了它。`,
    "left-standing": ({ square }) =>
      `搜索结束时，${square}的皇后还在棋盘上，她所在的行（列）还有安全格没试。`,
    again: ({ square }) => `放上${square}的皇后后，得到的是搜索已经见过的棋盘。`,
  },
};
