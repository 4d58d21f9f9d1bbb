// Works any menu from a gamepad, in the keyboard's order of focus.
import { topDialog } from "./focus.js";

const FOCUSABLE = "button, a[href], input, select, summary, [tabindex='0']";

const STICK_TILT = 0.6;

/**
 * The buttons that are down, with the left stick as a D-pad.
 * @param {Record<string, number>} controls a gamepad's
 */
export const menuButtons = (controls) =>
  Object.keys(controls).flatMap((name) =>
    controls[name] > STICK_TILT ? [name.replace("LeftStick", "")] : [],
  );

/** @param {string} button one of `menuButtons` */
export function navigate(button) {
  document.documentElement.classList.add("pad");
  const dialog = topDialog();
  const stops = /** @type {HTMLElement[]} */ ([...(dialog ?? document).querySelectorAll(FOCUSABLE)]).filter(
    (stop) => stop.getClientRects().length > 0 && !stop.matches(":disabled") && !stop.closest("[inert]"),
  );
  const index = stops.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  const step = { Up: -1, Left: -1, Down: 1, Right: 1 }[button];

  if (button === "A" && index < 0) (stops.find((stop) => stop.matches(".primary")) ?? stops[0])?.focus();
  else if (button === "A") stops[index].click();
  else if (button === "B" || button === "Start") dismiss(dialog);
  else if (step && !((button === "Left" || button === "Right") && adjust(stops[index], step))) {
    stops.at(index < 0 ? 0 : (index + step) % stops.length)?.focus();
  }
}

/**
 * As Esc does.
 * @param {HTMLDialogElement} [dialog]
 */
function dismiss(dialog) {
  if (dialog?.dispatchEvent(new Event("cancel", { cancelable: true }))) dialog.close();
}

/**
 * @param {HTMLElement | undefined} control
 * @param {number} step
 * @returns {boolean} whether the control has a value to step
 */
function adjust(control, step) {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
  } else if (control instanceof HTMLInputElement && control.type === "range") control.stepUp(step);
  else return false;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}
