// The types of "queenstep/element", with the libraries that they need.

import "./index.js";

export * from "../element/index.js";
