import { readdirSync, watch } from "node:fs";
import { join } from "node:path";

/** Milliseconds of quiet that end a change: an editor's save, or a checkout, is many events. */
const SETTLE = 100;
const GENERATED = "generated";

/** Calls `rebuild` after changes under the folders, one call at a time. Returns how to stop. */
export function watchSources(folders, rebuild) {
  let [watchers, timer, queue] = [[], undefined, Promise.resolve()];
  const stop = () => {
    clearTimeout(timer);
    for (const watcher of watchers.splice(0)) watcher.close();
  };
  const changed = (_event, name) => {
    if (name === GENERATED) return;
    clearTimeout(timer);
    timer = setTimeout(() => {
      start();
      queue = queue.then(rebuild);
    }, SETTLE);
  };
  // Folders are watched, not files, since an editor may save a file by replacing it.
  const start = () => {
    stop();
    watchers = folders.flatMap(within).map((folder) => watch(folder, changed));
  };
  start();
  return stop;
}

function within(folder) {
  const entries = readdirSync(folder, { withFileTypes: true });
  const inner = entries.filter((entry) => entry.isDirectory() && entry.name !== GENERATED);
  return [folder, ...inner.flatMap(({ name }) => within(join(folder, name)))];
}
