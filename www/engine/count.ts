import { Work } from "./generated/core/queenstep.js";
import { checkOptions, type SearchOptions } from "./options.js";
import { refusing } from "./refusal.js";
import { Source } from "./source.js";
import { checkWorkOptions, finish, type WorkOptions } from "./work.js";

export interface Counts {
  total: number;
  /** Solutions that differ by more than a rotation or reflection; null with pins. */
  unique: number | null;
}

/** Counts the solutions, for up to 20 rows without a pin. */
export async function count(options?: SearchOptions, workOptions: WorkOptions = {}): Promise<Counts> {
  checkWorkOptions(workOptions);
  const setup = checkOptions(options);
  const source = Source.search(setup);
  let work: Work | undefined;
  try {
    work = refusing(() => Work.on(source.cursor, true)) as Work;
    await finish(work, { setup, counting: true }, workOptions);
    const [total = 0, unique = null] = work.counts() ?? [];
    return { total, unique };
  } finally {
    work?.free();
    source.free();
  }
}
