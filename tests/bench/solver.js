// Times My solver in Chromium, from the press of Run to the verdict.

import { sample } from "../solver/samples.js";
import { installProbes } from "./probes.js";

const RUNS = 3;
const STEPS = [
  ["JavaScript", "71.js", "0.5 s"],
  ["Python, first Run", "37.py", "4 s"],
  ["Python, next Run", "31.py", "1.5 s"],
];

async function timeRun(page, file) {
  await page.getByRole("textbox", { name: "Your program" }).fill(sample(`programs/${file}`));
  return page.getByRole("button", { name: "Run", exact: true }).evaluate(async (button) => {
    const appears = async (selector) => {
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
      return performance.now() - start;
    };
    longTasks.length = 0;
    const start = performance.now();
    button.click();
    const [verdict, picture] = [await appears("[data-verdict=right]"), await appears("[data-follows]")];
    await new Promise((resolve) => setTimeout(resolve, 200));
    return { verdict, picture, blocked: Math.max(0, ...longTasks) };
  });
}

export async function* solverRows(browser, origin) {
  const times = STEPS.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.addInitScript(installProbes);
    await page.goto(`${origin}/dist/index.html#view=check`);
    for (const [index, [, file]] of STEPS.entries()) times[index].push(await timeRun(page, file));
    await page.close();
  }
  for (const [index, [name, , target]] of STEPS.entries()) {
    const median = (key) =>
      Math.round(times[index].map((time) => time[key]).sort((a, b) => a - b)[RUNS >> 1]);
    const blocked = median("blocked") ? `longest task ${median("blocked")} ms` : "no task over 50 ms";
    yield [
      `My solver, ${name}`,
      `verdict in ${median("verdict")} ms, picture in ${median("picture")} ms, ${blocked}`,
      target,
    ];
  }
}
