/** In pixels. A flat thumb is about two thirds of this. */
const PALM_SIZE = 110;

/** @param {PointerEvent} event */
export const isPalm = ({ pointerType, width, height }) =>
  pointerType === "touch" && Math.max(width, height) >= PALM_SIZE;

/**
 * Whether a `pointerdown` is meant as a press: the main button, a pen's tip, or a finger.
 * @param {PointerEvent} event
 */
export const isPress = (event) => event.button === 0 && !isPalm(event);

/**
 * Whether an event ends a press. While another button of the mouse is down, a `pointermove` does.
 * @param {PointerEvent} event
 */
export const isLift = ({ type, button, buttons }) =>
  type === "pointerup" || (button === 0 && buttons > 0 && !(buttons & 1));
