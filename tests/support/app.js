// Working the page's controls as a reader does.

import { frames, newTab, serve } from "./browser.js";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const picker = (page, name) => page.getByRole("combobox", { name, exact: true });
export const square = (page, row, col) => page.locator(`#square-${row}-${col}:visible`);
export const part = (page, name) => page.locator(`[part~=${name}]:visible`);

/** Waits until something on show says this. */
export const says = (page, hasText) => page.getByText(hasText).filter({ visible: true }).first().waitFor();

/** Names the board on show `board`, since each link and some views have their own. */
export function findBoard(page) {
  return page.evaluate(() => {
    window.board = [...document.querySelectorAll("main n-queens")].find((board) => board.checkVisibility());
    return board?.ready;
  });
}

/** Follows a link in the open tab. */
export async function follow(page, hash) {
  await page.evaluate((hash) => {
    location.hash = hash;
    return new Promise((resolve) => addEventListener("hashchange", () => resolve(), { once: true }));
  }, hash);
  await findBoard(page);
}

export async function reload(page) {
  await page.reload();
  await findBoard(page);
}

export async function openView(page, tab, view) {
  await page.getByRole("navigation").getByRole("button", { name: tab }).click();
  if (view) await button(page, view).click();
  await findBoard(page);
}

export async function jump(page, to) {
  await button(page, "Jump to").click();
  await button(page, to).click();
}

export async function setting(page, name, value) {
  await button(page, "Settings").click();
  if (await picker(page, name).count()) await picker(page, name).selectOption(value);
  else await type(page, name, value);
  await frames(page, 1);
  await page.keyboard.press("Tab");
  await button(page, "Settings").click();
}

export async function type(page, name, text) {
  const field = page.getByRole("textbox", { name, exact: true });
  await field.fill(text);
  await field.press("Enter");
}

export const queensOn = (page) =>
  page.evaluate(() =>
    board
      .snapshot()
      .queens.map(({ row, col }) => `${row},${col}`)
      .join(" "),
  );

/** The app on a server. Chromium may drop a file's session storage on a reload. */
export async function openServed(t, hash) {
  const page = await newTab(t);
  await page.goto(`${await serve()}/index.html${hash}`);
  await findBoard(page);
  return page;
}
