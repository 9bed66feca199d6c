import { LIMITS } from "../limits.js";

/** A program that asks this often is asking again and again for an answer that it will not get. */
const MOST_READS = 20;
const LONGEST_BANNER = 2000;

/** A program's input and output. It is told the size once. After that it gets a plain yes, a no or an empty line. */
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
    if (/press|hit enter/i.test(prompt)) return "";
    if (this.#reads++ > 0)
      return /y\/n|yes/i.test(prompt) ? (/again|another|quit|exit/i.test(prompt) ? "n" : "y") : "";
    this.write(`${prompt}${this.#n}\n`);
    if (this.#output.length < LONGEST_BANNER) this.#answerStart = this.#output.length;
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
