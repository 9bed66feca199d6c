// What queenstep-solver.js holds.

import buggy from "./starters/buggy.py";
import leetcode from "./starters/leetcode.py";
import working from "./starters/working.py";

export { Editor } from "./editor.js";
export { Runner } from "./runner.js";
export { judgeAnswers } from "./sandbox/answers.js";

export const STARTERS = { leetcode, working, buggy };
