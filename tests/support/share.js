// Working the Share dialog as a user does.

import { readFile } from "node:fs/promises";
import { boardsReady, newTab, pageUrl, serve } from "./browser.js";

export const HOST_FIELD = "Address of the hosted page";

export const post = (markup) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Post</title>${markup}`;

/** Opens a post that holds the markup, on an origin of its own. */
export async function openPost(t, markup, pages = {}, options = {}) {
  const page = await newTab(t, options);
  await page.goto(await serve({ "/": post(markup), ...pages }));
  return page;
}

/** Some properties of the first board in a page or a frame. */
export async function settingsIn(frame, ...names) {
  await frame.waitForSelector("n-queens:defined");
  await boardsReady(frame);
  return frame.evaluate((names) => names.map((name) => board[name]), names);
}

export class Share {
  constructor(page) {
    this.page = page;
    this.dialog = page.getByRole("dialog", { name: "Share" });
    this.outcome = this.dialog.locator(".outcome");
    this.summary = this.dialog.locator(".summary");
    this.preview = this.dialog.locator(".preview n-queens");
    this.pane = this.dialog.locator(".pane");
  }

  /** The dialog of a page that is already open. */
  static async on(page) {
    await page.getByRole("button", { name: "Share" }).click();
    const share = new Share(page);
    await share.dialog.waitFor();
    return share;
  }

  static async at(t, hash, url = pageUrl, options = {}) {
    const page = await newTab(t, options);
    await page.goto(url + hash);
    return Share.on(page);
  }

  /** The dialog's own buttons come before those of its preview. */
  press(name) {
    return this.dialog.getByRole("button", { name, exact: true }).first().click();
  }

  field(name) {
    return this.pane.getByLabel(name, { exact: true });
  }

  async type(name, text) {
    await this.field(name).fill(text);
    await this.field(name).press("Enter");
  }

  /** The text that a tab offers to copy. */
  async text(tab) {
    await this.press(tab);
    return this.pane.locator("textarea").inputValue();
  }

  /** The names of the tabs. */
  ways() {
    return this.dialog.getByRole("group", { name: "Share as" }).getByRole("button").allTextContents();
  }

  /** The bytes that a button saves. */
  async save(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFile(await download.path());
  }
}
