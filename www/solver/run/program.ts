import type { Reply } from "../answers/read.js";
import type { Entry } from "../program/entries.js";
import { Guard } from "./guard.js";
import type { Ending, Process, Runtime, Tracing } from "./runtime.js";
import { Terminal } from "./terminal.js";

export interface Run extends Ending {
  reply: Reply;
  terminal: Terminal;
  endless?: Guard["endless"];
}

/** A program and the way into it. */
export class Program {
  constructor(
    private readonly runtime: Runtime,
    readonly source: string,
    readonly entry: Entry,
    /** Told of each size before it is run. */
    private readonly onRun: (n: number) => Promise<void>,
  ) {}

  /** Starts a process, and returns the function that runs a size in it. */
  start(): (n: number, tracing?: Tracing) => Promise<Run> {
    const process = this.runtime.open(this.source, this.entry);
    return (n, tracing) => this.#run(process, n, tracing);
  }

  async #run(process: Process, n: number, tracing?: Tracing): Promise<Run> {
    const { entry } = this;
    await this.onRun(n);
    const terminal = new Terminal(n);
    const guard = new Guard(this.source, n, terminal);
    const argv = entry.kind === "input" ? [entry.flag ?? [], String(n)].flat() : [];
    const ending = await process({ n, argv, terminal, guard, tracing });
    const reply = { n, returned: ending.returned, printed: terminal.answer };
    return { ...ending, reply, terminal, endless: guard.endless };
  }
}
