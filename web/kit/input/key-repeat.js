// A key that is held presses one button, or closes one dialog. It never goes on to whatever comes up next.
import { BUTTONS, PRESSING_KEYS } from "./focus.js";

addEventListener("keydown", (event) => {
  const { repeat, code, target } = event;
  const presses = PRESSING_KEYS.test(code) && target instanceof Element && target.matches(BUTTONS);
  if (repeat && (presses || code === "Escape")) event.preventDefault();
});
