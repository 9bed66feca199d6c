// Python, by Pyodide.

import type { PyodideAPI } from "pyodide";
import type { Guard, Order } from "../guard.js";
import type { Runtime } from "../runtime.js";
import outline from "./outline.py";
import process from "./process.py";
import tracer from "./tracer.py";
import values from "./values.py";

const SIGINT = 2;
/** Python asks for signals far more often than the clock needs reading. */
const POLLS_PER_LOOK = 16;

/** Python polls this for signals. It is sent one when the guard's order changes, and again until it stops. */
function signals(guard: Guard, heard: { order: Order }) {
  let polls = 0;
  return {
    get 0() {
      if (++polls % POLLS_PER_LOOK) return 0;
      const before = heard.order;
      heard.order = guard.order();
      return heard.order === before && before !== "stop" ? 0 : SIGINT;
    },
    set 0(_) {},
  } as unknown as Int32Array;
}

export function pythonRuntime(pyodide: PyodideAPI): Runtime {
  pyodide.FS.mkdirTree("queenstep");
  for (const [name, text] of Object.entries({ outline, process, tracer, values })) {
    pyodide.FS.writeFile(`queenstep/${name}.py`, text);
  }
  const describe = pyodide.pyimport("queenstep.outline").outline;
  const { Process } = pyodide.pyimport("queenstep.process");
  return {
    outline: (source) => JSON.parse(describe(source)),
    open(source, entry) {
      const program = Process(source, JSON.stringify(entry));
      return async ({ terminal, guard, ...settings }) => {
        const heard = { order: "run" as Order };
        const bridge = {
          order: () => heard.order,
          round: (depth: number, line: number, state: string) => guard.round(depth, line, JSON.parse(state)),
        };
        pyodide.setInterruptBuffer(signals(guard, heard));
        try {
          return JSON.parse(program.run(JSON.stringify(settings), terminal, bridge));
        } finally {
          pyodide.setInterruptBuffer(new Int32Array(1));
        }
      };
    },
  };
}
