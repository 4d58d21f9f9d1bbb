// A game's bindings with the player's own changes, and the names by which hints show them.
import { controlsFor, kindOf } from "../input/bindings.js";
import { adaptWords, say } from "../words/language.js";
import { settings } from "./settings.js";

/** @import { Bindings, Device } from "../input/bindings.js" */
/** @typedef {Record<string, string>} Table */

/** Controls that have one name when they are shown together. */
const GROUPS = /** @type {Table} */ ({
  "ArrowUp ArrowLeft ArrowDown ArrowRight": "key.arrows",
  "Up Left Down Right": "pad.cross",
  "LeftStickUp LeftStickLeft LeftStickDown LeftStickRight": "pad.LeftStick",
  "RightStickUp RightStickLeft RightStickDown RightStickRight": "pad.RightStick",
});
// biome-ignore format: a table
const SIGNS = /** @type {Table} */ ({
  Slash: "/", Backslash: "\\", Period: ".", Comma: ",", Semicolon: ";", Quote: "'", Backquote: "`",
  Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]", Escape: "Esc",
});
/** In words, `{=dash}` stands for an action's key, `{=up,down}` for several, and `{pad=dash}` for another device's. */
const GAP = /\{(\w*)=([\w, ]+)\}/g;

/**
 * The player's changes come first, since a hint shows an action's first control. An empty action frees a control.
 * @param {Table} defaults
 * @param {Table} [changes]
 * @returns {Table}
 */
export function withChanges(defaults, changes = {}) {
  const actions = Object.values(defaults);
  const entries = Object.entries({ ...changes, ...defaults, ...changes });
  return Object.fromEntries(entries.filter(([, action]) => actions.includes(action)));
}

/**
 * A game's bindings in force. Their tables follow the settings, and so do all words that name a control.
 * @template {Bindings} Defaults
 * @param {string} game
 * @param {Defaults} defaults
 * @returns {Defaults}
 */
export function rebindable(game, defaults) {
  const bindings = { ...defaults };
  let applied = "";
  settings.watch(({ bindings: stored, keyCaps, twoPresses }) => {
    const now = JSON.stringify([stored[game], keyCaps, twoPresses]);
    if (now === applied) return;
    applied = now;
    for (const [kind, table] of Object.entries(defaults))
      Object.assign(bindings, { [kind]: withChanges(table, stored[game]?.[kind]) });
    adaptWords((words, key) =>
      ((twoPresses && words[`${key}.twice`]) || words[key])?.replace(GAP, (_, device, actions) =>
        boundTo(bindings, device || "keys", ...actions.split(",")),
      ),
    );
  });
  return bindings;
}

/**
 * What is printed on the controls for some actions.
 * @param {Bindings} bindings
 * @param {Device | "pad"} device
 * @param {...string} actions
 */
export function boundTo(bindings, device, ...actions) {
  const table = bindings[kindOf(/** @type {Device} */ (device))] ?? {};
  const controls = actions.flatMap((action) => controlsFor(table, action).slice(0, 1));
  const group = GROUPS[controls.join(" ")];
  const names = controls.map(controlName);
  return group ? say(group) : names.join(names.every((name) => name.length === 1) ? "" : " ");
}

/** @param {string} control a key's code, or a pad's button */
export function controlName(control) {
  const [, stick, way] = control.match(/^(?:Arrow|(\w+Stick))?(Up|Down|Left|Right)$/) ?? [];
  if (way) return stick ? `${say(`pad.${stick}`)} ${say(`key.${way}`)}` : say(`key.${way}`);
  if (control === "Space") return say("key.space");
  const plain = control
    .replace(/^(Key|Digit)/, "")
    .replace(/^Numpad/, "Num ")
    .replace(/^Shift(.).*/, "$1 Shift");
  return settings.data.keyCaps[control] ?? SIGNS[control] ?? plain;
}
