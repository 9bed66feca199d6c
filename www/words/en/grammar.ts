import { grammarOf } from "../grammar.js";

export const { number, plural, list, opening } = grammarOf("en-GB");
