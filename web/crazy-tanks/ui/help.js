import { el, find, writeChildren } from "../../kit/ui/dom.js";
import { onLanguage, say } from "../../kit/words/language.js";
import { ammoIndex, inHand, onCatalogue, SAND } from "../catalogue.js";
import { glyph } from "./glyphs.js";
import { describeShell } from "./naming.js";

const STEPS = ["move", "aim", "fire", "win"];

/** Each control's words, keys and gamepad buttons. Its way by touch has words of its own. */
const bindings = () => [
  ["move", "W A S D", say("pad.leftStick")],
  ["aim", say("key.arrows"), say("pad.cross")],
  ["power", "Q / E", "LB / RB"],
  ["fire", say("key.space"), "A / RT"],
  ["ammunition", `1–${inHand.ammunition.length}`, "X"],
  ["jump", "R", "LT"],
  ["nextRival", "T", "Y"],
  ["views", "V", "Select"],
  ["camera", "I J K L, U / O", say("pad.rightStick")],
  ["skip", "F", "B"],
  ["pause", "Esc", "Start"],
];

/** Fills the instructions, now and for each new language or edition. */
export function writeHelp() {
  const writeAll = () => {
    const numbers = { metres: inHand.movement, repair: inHand.crateRepair };
    /** @type {(title: string, text: string) => HTMLElement} */
    const entry = (title, text) => el("p", {}, el("b", {}, say(title)), text);
    writeChildren(
      find("#help ol"),
      ...STEPS.map((step) => el("li", {}, entry(step, say(`how.${step}`, numbers)))),
    );
    writeChildren(
      find("#help ul"),
      ...inHand.ammunition
        .filter(({ id }) => id !== SAND)
        .map((shell) =>
          el(
            "li",
            { "data-ammo": shell.id },
            glyph(shell.id),
            entry(`ammo.${shell.id}`, describeShell(shell)),
          ),
        ),
    );
    writeChildren(
      find("#tide-help"),
      ...[
        ["tide", "tide", say("how.tide", { ...inHand.tide })],
        ["jump", "jump", say("how.jump", { ...inHand.tide })],
        ["shield", "shield", say("how.shield")],
        [SAND, `ammo.${SAND}`, describeShell(inHand.ammunition[ammoIndex(SAND)])],
      ].map(([id, title, text]) => el("li", { "data-ammo": id }, glyph(id), entry(title, text))),
    );
    writeChildren(
      find("#help table"),
      el("tr", {}, el("td"), ...["touch", "keyboard", "gamepad"].map((device) => el("th", {}, say(device)))),
      ...bindings().map(([name, ...inputs]) =>
        el(
          "tr",
          {},
          el("th", {}, say(name)),
          ...[say(`touch.${name}`), ...inputs].map((input) => el("td", {}, input)),
        ),
      ),
    );
  };
  onLanguage(writeAll);
  onCatalogue(writeAll);
}
