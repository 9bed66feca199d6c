// The types of "queenstep/element", with the libraries that they need.

import "./index.js";
import type { NQueensEvents } from "../element/events.js";
import type { NQueensElement } from "../element/index.js";
import type { Name, Settings } from "../element/settings/settings.js";

export * from "../element/index.js";
export type { Words } from "../words/en/index.js";
export type { SomeWords } from "../words/registry.js";
export type { NQueensEvents };

/** For JSX: each attribute, as its value or as it is written in HTML. */
export type NQueensAttributes = {
  [Key in Name]?:
    | NQueensElement[Key]
    | Settings[Key]
    | `${Extract<Settings[Key], number | boolean>}`
    | undefined;
};

/** For JSX: a listener for each event, named as React and Preact name those of custom elements. */
export type NQueensListeners = {
  [Type in keyof NQueensEvents as `on${Type}`]?: ((event: NQueensEvents[Type]) => void) | undefined;
};
