// The files that lie beside index.html and are loaded on first use. A classic script loads from disk too.

import type { PythonFiles } from "./sandbox/messages.js";
import type * as workbench from "./workbench.js";

interface Siblings {
  "queenstep-solver.js": typeof workbench;
  "queenstep-python.js": PythonFiles;
}

export type SiblingName = keyof Siblings;

export class MissingFile extends Error {
  constructor(readonly file: SiblingName) {
    super(`${file} could not be loaded`);
  }
}

const loading = new Map<SiblingName, Promise<unknown>>();

/** Each file leaves what it holds on its own script element. One that is missing is tried again next time. */
export function loadSibling<Name extends SiblingName>(name: Name): Promise<Siblings[Name]> {
  const load = () =>
    new Promise((resolve, reject) => {
      const script: HTMLScriptElement & { contents?: unknown } = document.createElement("script");
      script.onload = script.onerror = () => {
        script.remove();
        if (script.contents) return resolve(script.contents);
        loading.delete(name);
        reject(new MissingFile(name));
      };
      script.src = name;
      document.head.append(script);
    });
  if (!loading.has(name)) loading.set(name, load());
  return loading.get(name) as Promise<Siblings[Name]>;
}
