// What the timings of the element and the page share.

export const ALL_PANELS = "code+stack+arrays+tree+solutions";
export const SCRIPT = '<script src="/dist/queenstep.js"></script>';

export const median = (times) => Math.round(times.toSorted((a, b) => a - b)[times.length >> 1]);

/** Runs in the page: milliseconds to lay out some plain paragraphs, with nothing of Queenstep's in them. */
function layOutText() {
  const box = document.body.appendChild(document.createElement("div"));
  return Array.from({ length: 9 }, () => {
    const start = performance.now();
    box.innerHTML = "<p>some <b>text</b> here</p>".repeat(1000);
    box.getBoundingClientRect();
    return performance.now() - start;
  });
}

/** A shared machine's speed comes and goes, and a slowed tab's more so. This row tells how it stands. */
export async function yardstick(inTab) {
  const time = async (slowdown) =>
    median(await inTab(`${SCRIPT}<n-queens></n-queens>`, (page) => page.evaluate(layOutText), { slowdown }));
  return ["yardstick: laying out 1,000 paragraphs", `${await time(1)} ms; CPU ÷ 4, ${await time(4)} ms`, ""];
}
