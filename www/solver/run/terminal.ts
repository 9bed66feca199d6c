import { LIMITS } from "../limits.js";

/** A program that asks this often is asking again and again for an answer that it will not get. */
const MOST_READS = 20;

/** A program's input and output. Its first line of input is the size, and any more are empty. */
export class Terminal {
  readonly #n: number;
  #output = "";
  #answerStart = 0;
  #reads = 0;
  overflowed = false;

  constructor(n: number) {
    this.#n = n;
  }

  write(text: string): void {
    this.overflowed ||= this.#output.length + text.length > LIMITS.outputCharacters;
    if (!this.overflowed) this.#output += text;
  }

  /** A line of input, without its ending. */
  read(prompt = ""): string {
    if (this.#reads++ > 0) return "";
    this.write(`${prompt}${this.#n}\n`);
    this.#answerStart = this.#output.length;
    return String(this.#n);
  }

  get output(): string {
    return this.#output;
  }

  /** The output since the size was read. A banner or a prompt may hold numbers that mean nothing. */
  get answer(): string {
    return this.#output.slice(this.#answerStart);
  }

  get wantedMore(): boolean {
    return this.#reads > 1;
  }

  get isNagged(): boolean {
    return this.#reads > MOST_READS;
  }
}
