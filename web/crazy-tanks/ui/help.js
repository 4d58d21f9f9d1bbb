import { el, find } from "../../kit/ui/dom.js";
import { onLanguage, say } from "../../kit/words/language.js";
import { catalogue, SAND } from "../catalogue.js";
import { glyph } from "./glyphs.js";
import { describeShell, whereBest } from "./naming.js";

const STEPS = ["move", "aim", "fire", "win"];

/** Each control's words, keys and gamepad buttons. Its way by touch has words of its own. */
const bindings = () => [
  ["move", "W A S D", say("pad.leftStick")],
  ["aim", say("key.arrows"), say("pad.cross")],
  ["power", "Q / E", "LB / RB"],
  ["fire", say("key.space"), "A / RT"],
  ["ammunition", `1–${SAND + 1}`, "X"],
  ["jump", "R", "LT"],
  ["nextRival", "T", "Y"],
  ["views", "V", "Select"],
  ["camera", "I J K L, U / O", say("pad.rightStick")],
  ["skip", "F", "B"],
  ["pause", "Esc", "Start"],
];

/** Fills the instructions, now and in each new language. */
export function writeHelp() {
  const writeAll = () => {
    const numbers = { metres: catalogue.movement, repair: catalogue.crateRepair };
    /** @type {(title: string, text: string) => HTMLElement} */
    const entry = (title, text) => el("p", {}, el("b", {}, say(title)), text);
    find("#help ol").replaceChildren(
      ...STEPS.map((step) => el("li", {}, entry(step, say(`how.${step}`, numbers)))),
    );
    find("#help ul").replaceChildren(
      ...catalogue.ammunition
        .slice(0, SAND)
        .map(({ id }, index) =>
          el(
            "li",
            { "data-ammo": id },
            glyph(id),
            entry(`ammo.${id}`, `${describeShell(index)} ${whereBest(index)}`),
          ),
        ),
    );
    find("#tide-help").replaceChildren(
      ...[
        ["tide", "tide", say("how.tide", { ...catalogue.tide })],
        ["jump", "jump", say("how.jump", { ...catalogue.tide })],
        ["shield", "shield", say("how.shield")],
        ["sand", "ammo.sand", `${describeShell(SAND)} ${whereBest(SAND)}`],
      ].map(([id, title, text]) => el("li", { "data-ammo": id }, glyph(id), entry(title, text))),
    );
    find("#help table").replaceChildren(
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
  writeAll();
}
