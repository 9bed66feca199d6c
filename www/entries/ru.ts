import { russian } from "../words/ru/index.js";
import { offer } from "./offer.js";

offer("ru", russian);
