import { controlsFor } from "../../kit/input/bindings.js";
import { boundTo, controlName } from "../../kit/settings/bindings.js";
import { el, find, writeChildren } from "../../kit/ui/dom.js";
import { onLanguage, say } from "../../kit/words/language.js";
import { ammoIndex, inHand, onCatalogue, SAND } from "../catalogue.js";
import { BINDINGS } from "../input/bindings.js";
import { glyph } from "./glyphs.js";
import { describeShell } from "./naming.js";

const STEPS = ["move", "aim", "fire", "win"];

/** @type {(...actions: string[]) => string[]} what the keys and the pad have for them */
const both = (...actions) => [boundTo(BINDINGS, "keys", ...actions), boundTo(BINDINGS, "pad", ...actions)];
/** @type {(device: "keys" | "pad", ...actions: string[]) => string} */
const each = (device, ...actions) => actions.map((action) => boundTo(BINDINGS, device, action)).join(" / ");

/** Each control's words, keys and gamepad buttons. Its way by touch has words of its own. */
function bindings() {
  const [lookKeys, lookPad] = both("lookUp", "lookLeft", "lookDown", "lookRight");
  return [
    ["move", ...both("forward", "left", "back", "right")],
    ["aim", ...both("raise", "anticlockwise", "lower", "clockwise")],
    ["power", each("keys", "weaker", "stronger"), each("pad", "weaker", "stronger")],
    ["fire", each("keys", "fire"), controlsFor(BINDINGS.pad, "fire").map(controlName).join(" / ")],
    [
      "ammunition",
      inHand.ammunition.map((_, index) => each("keys", `shell ${index}`)).join(" "),
      each("pad", "ammo"),
    ],
    ["jump", ...both("jump")],
    ["nextRival", ...both("target")],
    ["views", ...both("view")],
    ["camera", `${lookKeys}, ${each("keys", "zoomOut", "zoomIn")}`, lookPad],
    ["skip", ...both("skip")],
    ["pause", ...both("pause")],
  ];
}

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
