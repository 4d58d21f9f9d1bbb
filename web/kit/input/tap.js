import "./double-tap.js";
import "./key-repeat.js";
import { isPalm, isPress } from "./pointers.js";

/** @type {Map<number, HTMLElement>} the button on which each pointer last went down */
const pressed = new Map();
// A mouse keeps its id, and its last press may have ended anywhere.
addEventListener("pointerdown", ({ pointerId }) => pressed.delete(pointerId), true);

/**
 * Runs `action` when a button is pressed in any way. A phone sends no `click` for a second finger,
 * so pointers are read directly, and `click` serves only the keyboard, the gamepad and screen readers.
 * @param {HTMLElement} button
 * @param {(event: Event) => void} action
 */
export function onTap(button, action) {
  button.addEventListener("pointerdown", (event) => {
    if (!isPress(event) || button.matches(":disabled")) return;
    // Two fingers on one button are one press.
    for (const [pointer, other] of pressed) if (other === button) pressed.delete(pointer);
    pressed.set(event.pointerId, button);
    // Focus stays where it was, so that Space goes on playing.
    event.preventDefault();
  });
  button.addEventListener("pointermove", (event) => isPalm(event) && pressed.delete(event.pointerId));
  button.addEventListener("pointerup", (event) => {
    if (pressed.get(event.pointerId) !== button) return;
    pressed.delete(event.pointerId);
    const under = document.elementFromPoint(event.clientX, event.clientY);
    if (button.contains(under) && !button.matches(":disabled")) action(event);
  });
  // Otherwise the tap's late click would land on whatever the action put under the finger.
  button.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  button.addEventListener("click", (event) => event.detail === 0 && action(event));
}
