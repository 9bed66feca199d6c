import type { App } from "../app.js";

export function openShare(app: App): void {
  app.player.pause();
}
