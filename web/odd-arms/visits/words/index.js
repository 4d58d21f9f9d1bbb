import { addWords } from "../../../kit/words/language.js";
import en from "./en.js";
import ja from "./ja.js";

addWords({ en, ja });
