// The HUD gets every frame, and nearly all of them change nothing in it.
import { write } from "../../../kit/ui/dom.js";
import { onLanguage } from "../../../kit/words/language.js";

/**
 * A function to give one or two values to on each frame. It shows them only when they, or the language, have changed.
 * @template [First=number], [Second=number]
 * @param {(first: First, second: Second) => unknown} show
 * @returns {(first: First, second?: Second) => void}
 */
export function binding(show) {
  /** @type {[First, Second] | undefined} */
  let shown;
  onLanguage(() => shown && show(...shown));
  return (first, second) => {
    if (shown && first === shown[0] && second === shown[1]) return;
    shown = [first, /** @type {Second} */ (second)];
    show(...shown);
  };
}

/**
 * A binding for an element's text.
 * @template [First=number], [Second=number]
 * @param {Element} element
 * @param {(first: First, second: Second) => string | number} [words]
 */
export const label = (element, words = String) =>
  binding((/** @type {First} */ first, /** @type {Second} */ second) => write(element, words(first, second)));

/**
 * A row of like things, as long as the run needs.
 * @template {{element: Element}} Item
 * @param {Element} parent
 * @param {(index: number) => Item} make
 * @returns {(count: number) => Item[]} shows that many of them, and hides the rest
 */
export function repeated(parent, make) {
  /** @type {Item[]} */
  const items = [];
  let shown = 0;
  return (count) => {
    if (count === shown) return items;
    shown = count;
    while (items.length < count) {
      const item = make(items.length);
      items.push(item);
      parent.append(item.element);
    }
    for (const [index, { element }] of items.entries()) element.toggleAttribute("hidden", index >= count);
    return items;
  };
}
