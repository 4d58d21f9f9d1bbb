// Whether a key is meant for the game, or for the dialog or control that has the focus.

const TEXT_FIELDS = "textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio])";
export const BUTTONS = "button, a, summary, [type=checkbox], [type=radio]";
export const PRESSING_KEYS = /^(Space|Enter|NumpadEnter)$/;

/** The keys that a control keeps for itself. */
const OWN_KEYS = [
  { controls: `${BUTTONS}, select`, keys: PRESSING_KEYS },
  { controls: "input, select", keys: /^(Arrow|Home|End|Page)/ },
];

/** The dialog that keys and pads belong to, if one is open. */
export const topDialog = () => [...document.querySelectorAll("dialog")].findLast(({ open }) => open);

export const anyDialogOpen = () => document.querySelector("dialog[open]") !== null;

/** Whether the player took the focus to where it is. One that a click or a dialog left behind takes no game's key. */
let chosen = false;

addEventListener(
  "focusin",
  ({ relatedTarget: from }) => {
    chosen = !(from instanceof Element && from.closest("dialog:not([open])"));
  },
  true,
);
addEventListener("close", leaveBehind, true);
// A mouse moves the focus when it goes down, and a finger just before its click.
for (const type of ["pointerdown", "pointerup"]) addEventListener(type, leaveBehind, true);
addEventListener("click", ({ detail }) => detail > 0 && leaveBehind(), true);

function leaveBehind() {
  chosen = false;
}

/** @param {KeyboardEvent} event */
export const isTyping = ({ target, isComposing }) =>
  isComposing || (target instanceof Element && target.matches(TEXT_FIELDS));

/** @param {KeyboardEvent} event */
export const isShortcut = ({ ctrlKey, metaKey, altKey }) => ctrlKey || metaKey || altKey;

/**
 * Whether a key works the control that has the focus.
 * @param {KeyboardEvent} event
 */
export function isForFocus(event) {
  const { target, code } = event;
  if (!chosen || isShortcut(event) || !(target instanceof Element)) return false;
  return OWN_KEYS.some(({ controls, keys }) => keys.test(code) && target.matches(controls));
}

/**
 * Whether a game must leave a key alone.
 * @param {KeyboardEvent} event
 */
export const isReserved = (event) => isShortcut(event) || isTyping(event) || isForFocus(event);
