// The settings as the part of a link after `#`. Saved links must keep their meaning for good.

import { DEFAULTS, formatAttribute, NAMES, type Name, type Settings } from "../toolkit.js";

const PAGE_NAMES = ["embed", "view", "stop", "slide"] as const;

/** Where in the page a link leads. */
export type Place = Partial<Record<(typeof PAGE_NAMES)[number], string>>;

export interface Address {
  /** Text for the element's attributes, still unchecked. */
  attributes: Partial<Record<Name, string>>;
  page: Place;
  unknown: string[];
}

export function readAddress(hash: string): Address {
  const address: Address = { attributes: {}, page: {}, unknown: [] };
  // A link copied out of HTML source keeps its escaped ampersands.
  for (const [typed, text] of new URLSearchParams(hash.replace(/^#/, "").replaceAll("&amp;", "&"))) {
    const key = typed.trim().toLowerCase();
    const [name, pageName] = [NAMES.find((name) => name === key), PAGE_NAMES.find((name) => name === key)];
    if (name) address.attributes[name] = text;
    else if (pageName) address.page[pageName] = text.trim().toLowerCase();
    else address.unknown.push(typed);
  }
  return address;
}

/** The attributes that differ from their defaults, as names and text. `n` is always there. */
export function attributesOf(settings: Settings): [name: Name, text: string][] {
  return NAMES.flatMap((name) => {
    const text = formatAttribute(name, settings[name]);
    const isDefault = name !== "n" && text === formatAttribute(name, DEFAULTS[name]);
    return text === null || isDefault || name === "fill" ? [] : [[name, text]];
  });
}

export function writeAddress(settings: Settings, page: Place = {}): string {
  const pairs = [...attributesOf(settings), ...Object.entries(page)];
  const encode = (text: string) => encodeURIComponent(text).replaceAll("%2C", ",").replaceAll("%20", "+");
  return `#${pairs.map(([name, text]) => (text ? `${name}=${encode(text)}` : name)).join("&")}`;
}
