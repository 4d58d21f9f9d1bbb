import { speak } from "../kit/words/language.js";
import { Game } from "./game.js";
import { addTools } from "./ui/tools.js";
import words from "./words.js";

speak("uk", words);
const game = new Game(() => openSettings());
const openSettings = addTools(() => game.renew(), game.router);
