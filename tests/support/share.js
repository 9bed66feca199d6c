// Working the Share dialog as a user does.

import { readFile } from "node:fs/promises";
import { boardsReady, newTab, pageUrl } from "./browser.js";

export class Share {
  constructor(page) {
    this.page = page;
    this.dialog = page.getByRole("dialog", { name: "Share" });
    this.outcome = this.dialog.locator(".outcome");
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
    await boardsReady(page);
    return Share.on(page);
  }

  press(name) {
    return this.dialog.getByRole("button", { name, exact: true }).click();
  }

  field(name) {
    return this.dialog.getByLabel(name, { exact: true });
  }

  async type(name, text) {
    await this.field(name).fill(text);
    await this.field(name).press("Enter");
  }

  /** The text that a tab offers to copy. */
  async text(tab) {
    await this.press(tab);
    return this.dialog.locator("textarea").inputValue();
  }

  /** The bytes that a button saves. */
  async save(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFile(await download.path());
  }
}
