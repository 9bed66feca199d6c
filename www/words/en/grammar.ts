import { grouped } from "../../engine/check.js";
import { grammarOf } from "../grammar.js";

// A page's first `Intl.NumberFormat` takes longer to make than the whole wasm takes to unpack.
export const { number, plural, list, opening } = grammarOf("en-GB", grouped);
