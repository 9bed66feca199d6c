// Makes a listing say what it does, without moving any of its lines.

import { written } from "./support.js";

/** `say` prints an event. `peek` prints a subscript and gives it back. */
export const PROBES = {
  // It also prints the lines run since the last event, and the variables of the calls in progress.
  python: `import sys, json
ran = set()
def trace(frame, event, _):
    if frame.f_code.co_filename != "listing" or frame.f_code.co_name in ("attacks", "<genexpr>"): return None
    if event == "line": ran.add(frame.f_lineno - 1)
    return trace
def say(*event):
    frame, values = sys._getframe(1), {}
    while frame.f_code.co_filename == "listing" and frame.f_code.co_name != "<module>":
        values = {**frame.f_locals, **values}
        frame = frame.f_back
    print("state", json.dumps({"ran": list(ran), "values": values}))
    ran.clear()
    if event: print(*event)
def peek(index):
    print("peek", index)
    return index
sys.settrace(trace)`,
  javascript: `const say = (...event) => console.log(event.join(" "));
const peek = (index) => { say("peek", index); return index; };`,
  java: `static void say(String kind, int row, int col) { System.out.println(kind + " " + row + " " + col); }
static int peek(int index) { System.out.println("peek " + index); return index; }`,
  cpp: `void say(const char* kind, int row, int col) { std::cout << kind << " " << row << " " << col << "\\n"; }
int peek(int index) { std::cout << "peek " << index << "\\n"; return index; }`,
  rust: `fn say(kind: &str, row: usize, col: usize) { println!("{kind} {row} {col}"); }
fn peek(index: usize) -> usize { println!("peek {index}"); index }`,
};

export function probed(listing) {
  const { language, lines, setup } = listing;
  const scope = language === "rust" ? "crate::" : "";
  const say = (kind, square = "row, col") => `${scope}say("${kind}", ${square});`;
  // Min-conflicts has no variable for the index.
  const queen = setup.by === "rows" ? "row, queens[row]" : "queens[col], col";
  const local = setup.algorithm === "min-conflicts";
  const probe = (text, at) => {
    const { role } = lines[at] ?? {};
    const before = (statement) => text.replace(/^ */, `$&${statement} `);
    const stores = /queens\[\w+\] = /.test(text);
    if (stores && role === "place") return local ? `${text}; ${say(role, queen)}` : before(say(role));
    if (stores && (role === "remove" || role === "clear"))
      return before(say("remove", local ? queen : undefined));
    if (role === "invalid") return before('is_valid() or say("invalid");');
    if (role === "solution" && language === "python") return before('say("solution");');
    const tests = ["straight", "falling", "rising"].includes(role);
    const peeking = tests ? text.replace(/\[(.+?)\]/g, `[${scope}peek($1)]`) : text;
    if (!role) return peeking;
    const skip = `${say("reject")} continue`;
    return peeking.replace(/continue;?/, language === "python" ? skip : `{ ${skip}; }`);
  };
  const program = written(listing).split("\n").map(probe).join("\n");
  return language === "python" ? `${program}say()\n` : program;
}

/** A program's output as its events, each with the subscripts that were read on the way to it. */
export function stepsOf(output) {
  const steps = [{ peeks: [] }];
  for (const line of output) {
    const step = steps.at(-1);
    if (line.startsWith("peek")) step.peeks.push(Number(line.slice(5)));
    else if (line.startsWith("state")) Object.assign(step, JSON.parse(line.slice(6)));
    else if (line !== "solution") {
      step.event = /^[a-z]/.test(line) ? line : `solution ${line.match(/-?\d+/g).join(" ")}`;
      steps.push({ peeks: [] });
    }
  }
  return steps;
}

/** Calls a LeetCode answer for n = 4 and then 5, and prints every row of every board. */
export const JUDGES = {
  python: `for size in (4, 5):
    for board in Solution().solveNQueens(size): print(*board, sep="\\n")`,
  javascript: "for (const size of [4, 5]) console.log(solveNQueens(size).flat().join('\\n'));",
  java: `class Queens { static void main(String[] args) {
  var solution = new Solution();
  for (int size = 4; size <= 5; size++) solution.solveNQueens(size).forEach(b -> b.forEach(System.out::println));
} }`,
  cpp: `int main() {
  Solution solution;
  for (int size : {4, 5}) for (auto board : solution.solveNQueens(size)) for (auto row : board) cout << row << "\\n";
}`,
  rust: `struct Solution;
fn main() { for size in [4, 5] { println!("{}", Solution::solve_n_queens(size).concat().join("\\n")); } }`,
};
