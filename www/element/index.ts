import { NQueensElement } from "./n-queens.js";
import { followProse } from "./prose.js";

declare global {
  interface HTMLElementTagNameMap {
    "n-queens": NQueensElement;
  }
}

// There is no registry on a server, and the script may be included twice.
if (globalThis.customElements && !customElements.get("n-queens")) {
  customElements.define("n-queens", NQueensElement);
  document.addEventListener("click", followProse);
}

export { NQueensElement };
