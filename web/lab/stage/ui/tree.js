import { el, mark, write } from "../../../kit/ui/dom.js";
import { say } from "../../../kit/words/language.js";

/** @import { Branch } from "../protocol.js" */

/**
 * A value that opens into its parts. It is rewritten in place, so what is open, focused or selected stays so.
 * Only what is open has elements.
 */
export class Tree {
  element = el("ul", { class: "tree", translate: "no" });
  /** @type {Map<string, Row>} by key. One whose part has gone is kept, to come back as it was. */
  #rows = new Map();
  #more = el("li", { class: "muted" });
  #path;

  /** @param {string} path the Python that gives this value */
  constructor(path) {
    this.#path = path;
  }

  /** @param {Branch} branch */
  show({ parts = [], size = 0 }) {
    const items = parts.map((part) => {
      const row = this.#rows.get(part.key) ?? new Row(part.key, `${this.#path}[${part.key}]`);
      this.#rows.set(part.key, row);
      row.show(part);
      return row.element;
    });
    if (size > parts.length) {
      write(this.#more, say("inspector.more", { count: size - parts.length }));
      items.push(this.#more);
    }
    const { children } = this.element;
    for (const [index, item] of items.entries()) {
      if (children[index] !== item) this.element.insertBefore(item, children[index] ?? null);
    }
    while (children.length > items.length) children[items.length].remove();
  }
}

class Row {
  element = el("li");
  #size = el("small");
  #value = el("span", { class: "value" });
  #summary = el("summary");
  #details = el("details", {}, this.#summary);
  /** @type {Branch | undefined} */
  #branch;
  #line;
  #parts;

  /**
   * @param {string} key
   * @param {string} path
   */
  constructor(key, path) {
    const name = el("span", { class: "key" }, key);
    this.#line = el("code", { title: path }, name, this.#size, this.#value);
    this.#parts = new Tree(path);
    this.#details.append(this.#parts.element);
    this.#details.addEventListener("toggle", () => this.#branch && this.show(this.#branch));
  }

  /** @param {Branch} branch */
  show(branch) {
    const opens = Boolean(branch.size);
    if (!this.#branch || opens !== Boolean(this.#branch.size)) {
      this.#summary.append(this.#line);
      this.element.replaceChildren(opens ? this.#details : this.#line);
    }
    this.#branch = branch;
    mark(this.#value, "data-kind", branch.kind);
    write(this.#value, branch.text);
    write(this.#size, opens && branch.kind !== "dict" ? String(branch.size) : "");
    if (this.#details.open) this.#parts.show(branch);
  }
}
