// The packed package, installed outside the checkout and used as its users would.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { build, createServer, preview } from "vite";
import { root } from "../../scripts/run.js";
import { boardsReady, newTab, snapshot } from "../support/browser.js";
import { pack } from "../support/pack.js";

const project = realpathSync(mkdtempSync(join(tmpdir(), "queenstep-user-")));
const installed = join(project, "node_modules/queenstep");

const FILES = {
  "package.json": `{ "type": "module", "private": true }`,
  "index.html": `<!doctype html><title>User</title>
    <n-queens n="4" step="31" lang="es"></n-queens><script type="module" src="/main.js"></script>`,
  "main.js": `import "queenstep/es";
    import "queenstep/element";
    import { count } from "queenstep";
    window.counted = count({ n: 12 });`,
  "engine.ts": `import { checkTrace, count, Search, type SearchEvent, solve } from "queenstep";
    export const event: SearchEvent | null = new Search({ n: 4, algorithm: "scan" }).back();
    export const step: number = new Search().snapshot().step;
    export const boards: string[][] = solve(4);
    export const total: number = (await count({ n: 8 })).total;
    export const missed: number = checkTrace("", { n: 4 }).missed;
    // @ts-expect-error
    new Search({ algorithm: "guess" });
    // @ts-expect-error
    new Search().snapshot().nothing;`,
  "element.ts": `import "queenstep/ru";
    import { NQueensElement, type SomeWords } from "queenstep/element";
    const words: SomeWords = { caption: { task: ({ n }) => n.toFixed(), blur: "Vite !" } };
    NQueensElement.addWords("fr", words);
    // @ts-expect-error
    NQueensElement.addWords("fr", { caption: { tasks: "" } });
    const board = document.createElement("n-queens");
    await board.seek(3);
    export const row: number | undefined = board.snapshot().queens[0]?.row;
    // @ts-expect-error
    board.theme = "sepia";`,
};

function run(command, args) {
  const shell = process.platform === "win32" && command === "npm";
  const { status, stdout, stderr } = spawnSync(command, args, { cwd: project, encoding: "utf8", shell });
  assert.equal(status, 0, stdout + stderr);
  return stdout.trim();
}

before(() => {
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(project, name), text);
  run("npm", ["install", "--offline", "--no-audit", "--no-fund", pack(project)]);
});

after(() => rmSync(project, { recursive: true, force: true }));

test("publint finds nothing wrong", async () => {
  const { messages, pkg } = await publint({ pkgDir: installed, pack: false, level: "warning" });
  assert.deepEqual(
    messages.map((message) => formatMessage(message, pkg)),
    [],
  );
});

test("plain Node imports both entries, finds the script, and exits by itself", () => {
  const program = `import "queenstep/element";
    import "queenstep/zh";
    import { count, solve } from "queenstep";
    import.meta.resolve("queenstep/queenstep.js");
    console.log(JSON.stringify([solve(4).length, await count({ n: 12 })]));`;
  writeFileSync(join(project, "program.js"), program);
  assert.deepEqual(JSON.parse(run(process.execPath, ["program.js"])), [2, { total: 14200, unique: 1787 }]);
  assert.ok(readFileSync(join(installed, "dist/queenstep.js"), "utf8").includes("n-queens"));
  assert.match(readFileSync(join(installed, "dist/THIRD-PARTY-NOTICES.txt"), "utf8"), /wasm-bindgen/);
});

for (const [module, resolution, file] of [
  ["nodenext", "nodenext", "engine.ts"],
  ["nodenext", "nodenext", "element.ts"],
  ["esnext", "bundler", "engine.ts element.ts"],
]) {
  test(`the types of ${file} compile strictly under ${resolution} resolution`, () => {
    const options = `--strict --noEmit --target es2022 --lib es2022 --module ${module} --moduleResolution ${resolution}`;
    run(process.execPath, [
      join(root, "node_modules/typescript/bin/tsc"),
      ...`${options} ${file}`.split(" "),
    ]);
  });
}

async function assertWorks(t, server) {
  const page = await newTab(t);
  t.after(() => server.close());
  await page.route("**/favicon.ico", (route) => route.fulfill({ status: 204 }));
  await page.goto(server.resolvedUrls.local[0]);
  await boardsReady(page);
  assert.equal((await snapshot(page)).solutions, 1);
  await page.getByRole("button", { name: "Reproducir" }).waitFor();
  assert.equal(await page.evaluate(async () => (await counted).total), 14200);
}

const vite = { root: project, configFile: false, logLevel: "error" };
const loopback = { host: "127.0.0.1", port: 0 };

test("Vite's dev server needs no settings", async (t) => {
  await assertWorks(t, await (await createServer({ ...vite, server: loopback })).listen());
});

test("Vite's build needs no settings, and keeps the element's definition", async (t) => {
  await build(vite);
  await assertWorks(t, await preview({ ...vite, preview: loopback }));
});
