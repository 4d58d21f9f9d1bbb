import { clamp } from "../base/clamp.js";
import { translate } from "../words/language.js";

export { mark, write, writeChildren } from "../words/text.js";

/**
 * Makes an element. Strings among the children stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {...(Node | string)} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  translate(element);
  return element;
}

/**
 * @param {Record<string, string | number>} attributes
 * @param {() => unknown} action
 * @param {...(Node | string)} children
 */
export function button(attributes, action, ...children) {
  const made = el("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", () => action());
  return made;
}

/**
 * @param {string} words their key
 * @param {() => unknown} action
 * @param {Record<string, string>} [attributes]
 */
export const textButton = (words, action, attributes = {}) =>
  button({ "data-say": words, ...attributes }, action);

/**
 * @param {Record<string, string>} attributes
 * @param {(file: File) => void} take
 */
export function fileInput(attributes, take) {
  const input = el("input", { type: "file", hidden: "", ...attributes });
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    // Emptied, so that the same file can be chosen again once it has been mended.
    input.value = "";
    if (file) take(file);
  });
  return input;
}

/**
 * @template {Element} [Kind=HTMLElement]
 * @param {string} selector
 * @param {new () => Kind} [_kind] only gives the result its type
 * @returns {Kind}
 */
export function find(selector, _kind) {
  const element = document.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return /** @type {Kind} */ (element);
}

/** @type {WeakMap<HTMLElement, number>} reading a style back costs about as much as writing it */
const fills = new WeakMap();

/**
 * Sets `--fill`, from 0 to 1, which bars and rings are drawn from.
 * @param {HTMLElement} element
 * @param {number} fraction
 */
export function fill(element, fraction) {
  const thousandths = Math.round(1000 * clamp(fraction, 0, 1));
  if (fills.get(element) === thousandths) return;
  fills.set(element, thousandths);
  element.style.setProperty("--fill", (thousandths / 1000).toFixed(3));
}
