// The page's state as the part of a link after `#`. Saved links must keep their meaning for good.

import { attributesOf, NAMES, type Name, type Settings } from "../../toolkit.js";

export const VIEWS = ["watch", "lesson", "predict", "try", "race", "growth", "check", "worksheet"] as const;
export type View = (typeof VIEWS)[number];

/** The page's own names in a link, each with the view that it belongs to, if only one. */
const PLACE_NAMES = {
  embed: null,
  view: null,
  lang: null,
  stop: "lesson",
  slide: "lesson",
  rival: "race",
  pace: "race",
  clock: "race",
  tree: "worksheet",
  domains: "worksheet",
  key: "worksheet",
} as const satisfies Record<string, View | null>;

/** Where in the page a link leads, as text. */
export type Place = Partial<Record<keyof typeof PLACE_NAMES, string>>;

export interface Link {
  /** Text for the element's attributes, still unchecked. */
  attributes: Partial<Record<Name, string>>;
  place: Place;
  unknown: string[];
}

/** The page sets these itself. */
const UNLINKED: Name[] = ["fill", "activity", "stop"];
const LINKED = NAMES.filter((name) => !UNLINKED.includes(name));
export const LINK_NAMES = [...LINKED, ...Object.keys(PLACE_NAMES)];

/** A link says all that there is to say of its own view, so what it leaves out is unset. */
export function unsetIn(view: string | undefined): Place {
  const own = Object.entries(PLACE_NAMES).filter(([, owner]) => owner === view);
  return Object.fromEntries(own.map(([name]) => [name, undefined]));
}

export function readLink(hash: string): Link {
  const link: Link = { attributes: {}, place: {}, unknown: [] };
  // A link copied out of HTML source keeps its escaped ampersands.
  for (const [typed, text] of new URLSearchParams(hash.replace(/^#/, "").replaceAll("&amp;", "&"))) {
    const key = typed
      .trim()
      .toLowerCase()
      .replace(/^activity$/, "view");
    if (Object.hasOwn(PLACE_NAMES, key)) link.place[key as keyof Place] = text.trim().toLowerCase();
    else if (LINKED.includes(key as Name)) link.attributes[key as Name] = text;
    else if (key !== "fill") link.unknown.push(typed);
  }
  return link;
}

/** It leaves out defaults, and whatever belongs to another view. */
export function writeLink(settings: Settings, place: Place = {}): string {
  const { view = "watch" } = place;
  const own = Object.entries(PLACE_NAMES).flatMap(([name, owner]) => {
    const text = place[name as keyof Place];
    return text === undefined || (owner ?? view) !== view || (name === "view" && view === "watch")
      ? []
      : [[name, text] as const];
  });
  const pairs = [...attributesOf(settings).filter(([name]) => LINKED.includes(name)), ...own];
  const encode = (text: string) => encodeURIComponent(text).replaceAll("%2C", ",").replaceAll("%20", "+");
  return `#${pairs.map(([name, text]) => (text ? `${name}=${encode(text)}` : name)).join("&")}`;
}
