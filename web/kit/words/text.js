// Writes words into the page only when they change, which spares layout and screen readers.
// A browser that translates the page replaces them, so they are compared with what was last written.

/** @type {WeakMap<Element, string>} each element's text, or its children's markup */
const contents = new WeakMap();
/** @type {WeakMap<Element, Record<string, string>>} */
const labels = new WeakMap();

/** The attributes that browsers translate. */
const TRANSLATED = new Set(["aria-label", "aria-valuetext", "title", "placeholder", "alt"]);
/** Text with nothing in it to translate. */
const NUMBER = /^\P{L}+$/u;

/**
 * @param {Element} element
 * @param {string | number} text
 * @returns {boolean} whether it changed
 */
export function write(element, text) {
  const words = String(text);
  if (contents.get(element) === words) return false;
  contents.set(element, words);
  if (element.textContent === words) return false;
  const { firstChild, lastChild } = element;
  // A new node has the browser match every `:has()` again, and numbers change all the time.
  if (NUMBER.test(words) && firstChild === lastChild && firstChild instanceof Text) firstChild.data = words;
  else element.textContent = words;
  return true;
}

/**
 * For children that their markup describes whole: no canvas, no listener, and none that is kept for later.
 * @param {Element} element
 * @param {...(Element | string)} children
 */
export function writeChildren(element, ...children) {
  const markup = JSON.stringify(
    children.map((child) => (typeof child === "string" ? child : [child.outerHTML])),
  );
  if (contents.get(element) === markup) return;
  contents.set(element, markup);
  element.replaceChildren(...children);
}

/**
 * Sets an attribute.
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value
 */
export function mark(element, name, value) {
  const text = String(value);
  if (TRANSLATED.has(name)) {
    const written = labels.get(element);
    if (written?.[name] === text) return;
    labels.set(element, { ...written, [name]: text });
  }
  if (element.getAttribute(name) !== text) element.setAttribute(name, text);
}
