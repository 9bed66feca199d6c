// Cuts a line into pieces to be coloured.

import type { Clause } from "./draft.js";

/** What lies between two matches of `COLOURED`, and then each of its groups. */
const KINDS = ["plain", "keyword", "literal", "function"] as const;

export interface Token {
  text: string;
  kind: (typeof KINDS)[number];
}

/** A stretch of a line, which may stand for a direction of attack. */
export interface Span {
  clause?: Clause;
  tokens: Token[];
}

const KEYWORDS =
  "and as auto bool boolean class const continue def else fn for function global i32 if impl import in int " +
  "lambda let mut namespace new not of or public return static struct using usize void while";
const COLOURED = new RegExp(
  `\\b(${KEYWORDS.replaceAll(" ", "|")})\\b|("[^"]*"|\\b(?:\\d+|[Tt]rue|[Ff]alse)\\b)|\\b(\\w+)(?=!?\\()`,
);

function tokensOf(text: string): Token[] {
  return text
    .split(COLOURED)
    .flatMap((text, at) => (text ? [{ text, kind: KINDS[at % KINDS.length] as Token["kind"] }] : []));
}

/** Reads the marks that `term` leaves. */
export function spansOf(text: string): Span[] {
  return text
    .split("«")
    .map((piece) => {
      const [code = "", clause] = piece.split("»").reverse();
      return { clause: (clause || undefined) as Clause | undefined, tokens: tokensOf(code) };
    })
    .filter(({ tokens }) => tokens.length);
}
