// The figure's size, in every kind of host layout, at every width, with every kind of contents.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openHost } from "../support/browser.js";
import { ALL_PANELS } from "../support/host.js";

const WIDTHS = [280, 360, 599, 600, 672, 800, 1200];

/** `@` is the figure. */
const LAYOUTS = {
  block: "@",
  "centred flex": `<div style="display: flex; justify-content: center">@</div>`,
  "centred column": `<div style="display: flex; flex-direction: column; align-items: center">@</div>`,
  "flex row": `<div style="display: flex"><p style="flex: none; width: 20px"></p>@</div>`,
  "centred grid": `<div style="display: grid; place-items: center">@</div>`,
  "grid track": `<div style="display: grid; grid-template-columns: 10px 1fr"><p></p>@</div>`,
  float: `<div style="float: right">@</div>`,
  "table cell": "<table><tr><td>@</td></tr></table>",
  "inline block": `<span style="display: inline-block">@</span>`,
  "fit-content": `<figure style="width: fit-content; margin: auto">@</figure>`,
  absolute: `<div style="position: absolute">@</div>`,
  dialog: `<dialog open style="padding: 4px">@</dialog>`,
  "right to left": `<div dir="rtl">@</div>`,
};

const FIGURES = [
  ...["full", "minimal", "none"].flatMap((controls) => [
    `n="6" controls="${controls}"`,
    `n="6" controls="${controls}" panels="tree"`,
    `n="5" controls="${controls}" activity="predict" panels="stack"`,
    `n="5" controls="${controls}" activity="try" queens="0,0 1,1"`,
  ]),
  `n="5" queens="0,0 1,1 1,4 4,4" panels="tree"`,
  `n="6" panels="code arrays" theme="dark"`,
  `n="6" panels="code stack solutions" algorithm="forward-checking" labels="chess"`,
  `n="6" panels="${ALL_PANELS}" mistake="abs-index"`,
  `n="6" algorithm="min-conflicts" panels="arrays"`,
  `n="32" algorithm="fewest-first" panels="stack"`,
];

/** Runs in the page: gives it `faultsOf(figure)`, which lists what is out of sight or out of bounds. */
function installInspector() {
  const boxOf = (element) => element.getBoundingClientRect();
  const isInside = (inner, outer) =>
    inner.left > outer.left - 1 &&
    inner.right < outer.right + 1 &&
    inner.top > outer.top - 1 &&
    inner.bottom < outer.bottom + 1;
  window.faultsOf = (figure) => {
    const all = (selector) =>
      [...figure.shadowRoot.querySelectorAll(selector)].filter(
        (part) => boxOf(part).height > 0 && boxOf(part.parentElement).height > 0,
      );
    const [own, board, page] = [boxOf(figure), boxOf(all(".board")[0] ?? figure), boxOf(column)];
    const controls = all(":is(.transport, .status, .guide, .stops) :is(button, input)");
    const faults = [
      board.width < 220 && `the board is ${board.width} px wide`,
      (own.left < page.left - 1 || own.right > page.right + 1) && "it is wider than its column",
      ...[...all("[part]:not([part=message])"), ...controls].map(
        (part) => !isInside(boxOf(part), own) && `${part.className} sticks out`,
      ),
      ...all(".caption, .counters, .transport, .guide, .guide-text, .panels, .panel").map(
        (part) =>
          (part.scrollHeight > part.clientHeight + 2 || part.scrollWidth > part.clientWidth + 2) &&
          `${part.className} is clipped`,
      ),
      ...all(".play").map((play) => boxOf(play).top - board.bottom > 240 && "Play is far from the board"),
    ];
    return faults.filter(Boolean);
  };
  window.show = async (html) => {
    column.innerHTML = html;
    const figure = column.querySelector("n-queens");
    await figure.ready;
    return figure;
  };
}

async function openColumn(t) {
  // Of common fonts these are the widest, and so the likeliest to overflow.
  const style = "margin: 0; font-family: Verdana, 'DejaVu Sans'";
  const page = await openHost(t, `<body style="${style}"><div id="column" style="position: relative">`, {
    reducedMotion: "reduce",
  });
  await page.evaluate(installInspector);
  return page;
}

test("in every layout and at every width, the board is visible and nothing overflows", async (t) => {
  const page = await openColumn(t);
  const faults = await page.evaluate(
    async ([layouts, widths]) => {
      const faults = [];
      for (const [name, layout] of Object.entries(layouts))
        for (const attributes of [`controls="none"`, `panels="code tree"`]) {
          const figure = await show(layout.replace("@", `<n-queens n="4" ${attributes}></n-queens>`));
          for (const width of widths) {
            column.style.width = `${width}px`;
            faults.push(...faultsOf(figure).map((fault) => `${name}, ${attributes}, ${width} px: ${fault}`));
          }
        }
      return faults;
    },
    [LAYOUTS, WIDTHS],
  );
  assert.deepEqual(faults, []);
});

test("whatever it shows, at every step it has the height that heightOf gives, and clips nothing", async (t) => {
  const page = await openColumn(t);
  const faults = await page.evaluate(
    async ([figures, widths]) => {
      const { heightOf, CARD_PADDING } = QueenstepToolkit.find((module) => module.heightOf);
      const faults = new Set();
      for (const attributes of figures) {
        const figure = await show(`<n-queens ${attributes}></n-queens><div><div id="reserved"></div></div>`);
        const padding = figure.theme === "auto" ? 0 : CARD_PADDING;
        reserved.parentElement.style = `container-type: inline-size; padding: ${padding}px`;
        reserved.style.height = heightOf(figure.settings);
        const steps = [9, 14, figure.mistake ? 30 : "solution 1", figure.n < 32 ? "end" : 0];
        for (const step of figure.queens ? [null] : steps) {
          if (step !== null) await figure.seek(step);
          await new Promise(setTimeout);
          for (const width of widths) {
            column.style.width = `${width}px`;
            const [height, promised] = [figure.offsetHeight, reserved.parentElement.offsetHeight];
            const found = [...faultsOf(figure), height !== promised && `${height} px tall, not ${promised}`];
            for (const fault of found.filter(Boolean)) faults.add(`${attributes}, ${width} px: ${fault}`);
          }
        }
      }
      return [...faults];
    },
    [FIGURES, WIDTHS],
  );
  assert.deepEqual(faults, []);
});

test("a walk has one height, and Next one place, whatever its stops show", async (t) => {
  const page = await openColumn(t);
  const stops = `<p data-step="1">Short.</p>
    <p data-step="8" data-panels="tree" data-ui="full">${"A good deal longer. ".repeat(20)}</p>
    <p data-step="0" data-activity="try" data-queens="0,1">Your turn.</p>
    <p data-step="0" data-queens="0,0 1,1" data-ui="minimal">A position.</p>
    <p data-step="4" data-activity="predict" data-panels="code stack arrays">What next?</p>
    <p data-step="end" data-n="6" data-controls="none">The end.</p>`;
  const faults = await page.evaluate(
    async ([stops, widths]) => {
      const faults = [];
      for (const [attributes, children] of [
        ["", stops],
        [`controls="minimal"`, stops.replace(/data-panels=".*?"/g, "")],
        [`controls="full" panels="stack"`, stops],
      ]) {
        const figure = await show(`<n-queens n="4" ${attributes}>${children}</n-queens>`);
        const places = widths.map(() => new Set());
        for (let stop = 1; stop <= figure.children.length; stop++) {
          figure.stop = stop;
          await new Promise(setTimeout);
          for (const [index, width] of widths.entries()) {
            column.style.width = `${width}px`;
            const { x, y } = figure.shadowRoot.querySelector(".stops .primary").getBoundingClientRect();
            places[index].add([figure.offsetHeight, Math.round(x), Math.round(y)].join());
            faults.push(...faultsOf(figure).map((fault) => `stop ${stop}, ${width} px: ${fault}`));
          }
        }
        faults.push(...places.filter(({ size }) => size > 1).map((set) => [attributes, ...set].join(" ")));
      }
      return faults;
    },
    [stops, WIDTHS],
  );
  assert.deepEqual(faults, []);
});

test("from 600 px a panel is beside the board, and below that under it", async (t) => {
  const page = await openColumn(t);
  await page.evaluate(() => show(`<n-queens n="4" panels="tree"></n-queens>`));
  for (const width of [599, 600]) {
    await page.evaluate((width) => column.style.setProperty("width", `${width}px`), width);
    const [board, tree] = [
      await page.locator("[part=board]").boundingBox(),
      await page.locator("[part=tree]").boundingBox(),
    ];
    assert.equal(tree.x >= board.x + board.width, width === 600);
    assert.equal(tree.y >= board.y + board.height, width === 599);
  }
});
