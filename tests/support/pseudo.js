// A made-up language: English with no ASCII letter left in it, and about a quarter longer.

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ";

const disguise = (text) =>
  text.replace(/[aeo]/g, "$&$&").replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)]);

/** Names in braces are left alone, and so are `values`, so that English handed to a message still shows. */
function translate(text, values = []) {
  const kept = values.map((value) => `|(?<!\\w)${value.replace(/[^\w\s]/g, "\\$&")}(?!\\w)`).join("");
  const pieces = text.split(new RegExp(`(\\{\\w+\\}${kept})`));
  return pieces.map((piece, index) => (index % 2 ? piece : disguise(piece))).join("");
}

const textsAmong = ({ by, ...values }) =>
  Object.values(values)
    .flat()
    .filter((value) => value && typeof value === "string");

export function pseudo(words) {
  if (typeof words === "string") return translate(words);
  if (typeof words === "function") return (values) => translate(words(values), textsAmong(values));
  return Object.fromEntries(Object.entries(words).map(([key, part]) => [key, pseudo(part)]));
}
