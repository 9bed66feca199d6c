import type { ComponentChildren } from "preact";

/** A sentence of the catalogue, with something put in the place of each `{name}`. */
export function Filled({ sentence, part }: { sentence: string; part(name: string): ComponentChildren }) {
  return <>{sentence.split(/\{(\w+)\}/).map((piece, index) => (index % 2 ? part(piece) : piece))}</>;
}
