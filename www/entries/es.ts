import { spanish } from "../words/es/index.js";
import { offer } from "./offer.js";

offer("es", spanish);
