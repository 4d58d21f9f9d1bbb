import { controlsFor } from "../../input/bindings.js";
import { button, el, mark, textButton, write } from "../../ui/dom.js";
import { addWords, onLanguage, say } from "../../words/language.js";
import { controlName } from "../bindings.js";
import { SPEEDS, settings } from "../settings.js";
import { settingRow, switchRow } from "../settings-dialog.js";
import { isReservedKey, rebind } from "./rebind.js";
import en from "./words/en.js";
import ja from "./words/ja.js";
import ko from "./words/ko.js";
import uk from "./words/uk.js";
import zh from "./words/zh-Hans.js";
import "./dialog.css";

/** @import { Bindings } from "../../input/bindings.js" */

addWords({ en, ja, ko, uk, "zh-Hans": zh });

const KINDS = /** @type {const} */ (["keys", "pad", "leftKeys", "rightKeys"]);
/** @type {Record<string, keyof Bindings>} two people share those, so no key may be in both */
const OTHER_HALF = { leftKeys: "rightKeys", rightKeys: "leftKeys" };
/** Esc and Start keep theirs, and so are free to call a change off. */
const FIXED_ACTIONS = ["pause", "settings"];

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {Bindings} defaults
 * @property {import("../../input/router.js").InputRouter} router
 * @property {(action: string) => string} nameOf
 * @property {boolean} [charges] whether it has a button to hold
 */

/** The assists, and a button for each action that takes the next press as its control. */
export class ControlsDialog {
  /** @type {keyof Bindings} */
  #kind = "keys";
  /** @type {string | undefined} the action that waits for a press */
  #listening;
  #list = el("div", { class: "actions" });
  #status = el("p", { role: "status" });
  #tabs;
  #dialog;
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#tabs = KINDS.filter((kind) => game.defaults[kind]).map((kind) =>
      textButton(`controls.${kind}`, () => this.#showKind(kind), { "data-kind": kind }),
    );
    this.#dialog = el(
      "dialog",
      { id: "controls", class: "sheet", "data-label": "controls.title" },
      el("h2", { "data-say": "controls.title", tabindex: -1, autofocus: "" }),
      speedRow(),
      el("p", { "data-say": "speed.about" }),
      ...(game.charges ? [switchRow("twoPresses")] : []),
      switchRow("impacts"),
      el("div", { class: "bindings" }, el("div", { class: "devices" }, ...this.#tabs), this.#list),
      el(
        "form",
        { method: "dialog" },
        this.#status,
        textButton("controls.reset", () => this.#reset(), { id: "reset-controls" }),
        el("button", { class: "primary", "data-say": "done" }),
      ),
    );
    document.body.append(this.#dialog);
    this.#dialog.addEventListener("close", () => this.#listen(undefined));
    addEventListener("keydown", (event) => this.#takeKey(event), true);
    game.router.onPad("press", (event) => this.#takeButton(event));
    this.#showKind("keys");
    settings.watch(() => this.#show());
    onLanguage(() => this.#listen(this.#listening));
  }

  open() {
    this.#dialog.showModal();
  }

  /** @param {keyof Bindings} kind */
  #showKind(kind) {
    this.#kind = kind;
    const actions = [...new Set(Object.values(this.#game.defaults[kind] ?? {}))];
    this.#list.replaceChildren(
      ...actions
        .filter((action) => !FIXED_ACTIONS.includes(action))
        .map((action) =>
          button(
            { "data-action": action, "data-single-tap": "" },
            () => this.#listen(this.#listening === action ? undefined : action),
            el("span"),
            " ",
            el("kbd"),
          ),
        ),
    );
    this.#listen(undefined);
  }

  /** @param {string | undefined} action */
  #listen(action) {
    this.#listening = action;
    write(
      this.#status,
      say(`controls.${!action ? "choose" : this.#kind === "pad" ? "pressButton" : "pressKey"}`),
    );
    this.#show();
  }

  #show() {
    const { router, nameOf } = this.#game;
    for (const tab of this.#tabs) mark(tab, "aria-pressed", tab.dataset.kind === this.#kind);
    for (const row of this.#list.children) {
      const action = row.getAttribute("data-action") ?? "";
      const controls = controlsFor(router.bindings[this.#kind] ?? {}, action);
      mark(row, "aria-pressed", action === this.#listening);
      write(row.children[0], nameOf(action));
      write(row.children[1], action === this.#listening ? "…" : controls.map(controlName).join(", "));
    }
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    const { code, key, repeat, shiftKey } = event;
    if (!this.#listening) return;
    if (code === "Tab") return this.#listen(undefined);
    if (code !== "Escape" && this.#kind === "pad") return;
    if (isReservedKey(code)) return void write(this.#status, say("controls.reserved"));
    event.preventDefault();
    event.stopImmediatePropagation();
    if (repeat) return;
    if (code === "Escape") return this.#listen(undefined);
    if (this.#game.router.bindings[OTHER_HALF[this.#kind]]?.[code])
      return void write(this.#status, say("controls.otherHalf"));
    // Firefox presses the button that has the focus when Space comes up, whatever became of its going down.
    addEventListener("keyup", (up) => up.preventDefault(), { capture: true, once: true });
    // Keys go by their place, and on a French keyboard that of Q has an A on it.
    if (/^[!-~]$/.test(key) && !shiftKey && !/^(Digit|Numpad)/.test(code))
      settings.update(({ keyCaps }) => ({ keyCaps: { ...keyCaps, [code]: key.toUpperCase() } }));
    this.#bind(this.#listening, code);
  }

  /** @param {import("../../input/router.js").PadEvent} event */
  #takeButton(event) {
    const { control } = event.detail;
    if (!this.#listening || !control) return;
    event.preventDefault();
    if (control === "Start" || this.#kind !== "pad") this.#listen(undefined);
    else this.#bind(this.#listening, control);
  }

  /**
   * @param {string} action
   * @param {string} control
   */
  #bind(action, control) {
    const { router, defaults, nameOf } = this.#game;
    const kind = this.#kind;
    const other = router.bindings[kind]?.[control];
    this.#store((own) => ({
      ...own,
      [kind]: rebind(defaults[kind] ?? {}, own[kind] ?? {}, action, control),
    }));
    this.#listen(undefined);
    const told = [...new Set([action, other ?? action])].map((each) => {
      const [first] = controlsFor(router.bindings[kind] ?? {}, each);
      return say("controls.bound", { action: nameOf(each), control: controlName(first) });
    });
    write(this.#status, told.join(" "));
  }

  /** The halves go back together, since one may have taken a key that is the other's by default. */
  #reset() {
    const kinds = [this.#kind, OTHER_HALF[this.#kind]];
    this.#store((own) =>
      Object.fromEntries(Object.entries(own).filter(([kind]) => !kinds.some((each) => each === kind))),
    );
    this.#listen(undefined);
  }

  /** @param {(own: Record<string, Record<string, string>>) => Record<string, Record<string, string>>} change */
  #store(change) {
    const { name } = this.#game;
    settings.update(({ bindings }) => ({ bindings: { ...bindings, [name]: change(bindings[name] ?? {}) } }));
  }
}

function speedRow() {
  const select = el("select", {}, ...SPEEDS.map((value) => el("option", { value }, `${100 * value}%`)));
  select.addEventListener("change", () => settings.update(() => ({ speed: SPEEDS[select.selectedIndex] })));
  settings.watch(({ speed }) => {
    select.value = String(speed);
  });
  return settingRow("speed", select);
}
