import { chinese } from "../words/zh/index.js";
import { offer } from "./offer.js";

offer("zh", chinese);
