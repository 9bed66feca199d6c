/** Changes to a text, by their places in the original. Every line keeps its number. */
export class Splices {
  readonly #edits: { at: number; order: number; text: string; end?: number }[] = [];

  /** Whatever is wrapped later goes outside. The walk gives children before their parents. */
  wrap({ start, end }: { start: number; end: number }, before: string, after = ""): void {
    const order = this.#edits.length + 1;
    this.#edits.push({ at: start, order: 1e9 - order, text: before }, { at: end, order, text: after });
  }

  replace(start: number, end: number, text: string): void {
    this.#edits.push({ at: start, order: 2e9, text, end });
  }

  apply(source: string): string {
    let [result, from] = ["", 0];
    for (const { at, text, end = at } of this.#edits.sort((a, b) => a.at - b.at || a.order - b.order)) {
      if (at < from) continue;
      result += source.slice(from, at) + text + source.slice(at, end).replace(/[^\n]/g, "");
      from = end;
    }
    return result + source.slice(from);
  }
}
