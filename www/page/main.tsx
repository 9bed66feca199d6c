import { effect } from "@preact/signals";
import { render } from "preact";
import { classes, loadWasm } from "../toolkit.js";
import { App } from "./app.js";
import { focusBoard, listenToKeys } from "./keys.js";
import { followAddress } from "./state/address.js";
import { isDark } from "./state/screen.js";
import { isEmbed } from "./state/state.js";
import { language, words } from "./state/words.js";

const app = document.getElementById("app") as HTMLElement;

function start(): void {
  followAddress();
  effect(() => {
    document.documentElement.className = classes("root", { dark: isDark.value, embed: isEmbed.value });
    document.documentElement.lang = language.value;
    document.title = words.value.page.title;
  });
  render(<App />, app);
  listenToKeys();
  // An iframe that took the focus would take its host's keys.
  if (window === top) focusBoard();
}

function canRun(): boolean {
  try {
    return Boolean(loadWasm());
  } catch {
    return false;
  }
}

if (canRun()) start();
// Without WebAssembly, a bare element gives the reason.
else app.append(Object.assign(document.createElement("n-queens"), { lang: language.value }));
