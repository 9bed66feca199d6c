// A program as it was pasted.

export type Language = "python" | "javascript";

const SIGNS: Record<Language | "other", RegExp[]> = {
  python: [
    /^\s*(def|class) \w+.*:\s*(#.*)?$/m,
    /^\s*def \w+\s*\(/m,
    /^\s*(import [\w., ]+|from [\w.]+ import .*)$/m,
    /^\s*(for .+ in |if |elif |while |else).*:\s*(#.*)?$/m,
    /\brange\(|\blambda\b|\bself\.|\b(True|False|None)\b/,
    /^\s*print\b|^\s*# /m,
  ],
  javascript: [
    /\bfunction\b\s*\*?\s*\w*\s*\(/,
    /^\s*(let|const|var) [\w$[{]/m,
    /\)\s*\{\s*$|^\s*\}/m,
    /=>|===|!==|&&|\|\||\+\+/,
    /\bconsole\.log\b|\.push\(|\.length\b/,
    /^\s*\/[/*]/m,
  ],
  other: [
    /^\s*#\s*include\s*[<"]|^\s*using (namespace|System)|^\s*package [\w.]+;?\s*$|^\s*import java\./m,
    /^\s*((public|private|static|pub) )*(void|int|bool|boolean|fn|func|fun) \w+\s*\(|^\s*public\b.*[:{]\s*$/m,
    /\bfunction \w+\s*\(\w+: (number|string)/,
    /\bSystem\.out\.print|\bcout *<</,
  ],
};

/** Which of the two languages a program is in, if either. */
export function detectLanguage(source: string): Language | "other" {
  const signs = (language: keyof typeof SIGNS) => SIGNS[language].filter((sign) => sign.test(source)).length;
  if (signs("other") > 0 && signs("python") < 3) return "other";
  return signs("javascript") > signs("python") ? "javascript" : "python";
}

/** Blanks the HTML round a page's scripts. */
const withoutMarkup = (text: string): string =>
  /^\s*(```\w*\s*)?<[\s\S]*<\/script>/i.test(text)
    ? text.replace(/(^|<\/script>)[\s\S]*?(<script\b[^>]*>|$)/gi, (markup) => markup.replace(/.+/g, ""))
    : text;

/** Undoes what a chat, a web page or a slide does to code, keeping every line's number. */
export function tidy(pasted: string): string {
  const lines = withoutMarkup(pasted)
    .replace(/[\ufeff\u200b]/g, "")
    .replace(/[\u00a0\u2002-\u200a\u202f]/g, " ")
    .split(/\r\n?|\n/)
    .map((line) => (/^\s*(```\w*)?\s*$/.test(line) ? "" : line));
  const indents = lines.filter((line) => /^\s*[^\s#]/.test(line)).map((line) => /^\s*/.exec(line)?.[0] ?? "");
  const shared = indents.reduce((a, b) => (b.startsWith(a) ? a : a.startsWith(b) ? b : ""), indents[0] ?? "");
  return lines.map((line) => (line.startsWith(shared) ? line.slice(shared.length) : line)).join("\n");
}

/** Straightens a word processor's quotes and dashes. They may be meant, so this is for code that fails to parse. */
export const straighten = (source: string): string =>
  source.replace(/[“”„]/g, '"').replace(/[‘’]/g, "'").replace(/[–−]/g, "-");
