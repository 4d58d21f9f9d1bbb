import { addWords } from "../../../kit/words/language.js";
import "../../powers/words/index.js";
import en from "./en.js";
import ja from "./ja.js";

addWords({ en, ja });
