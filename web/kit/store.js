import { notice } from "./ui/notice.js";

let warned = false;

/** Tells the player, once a visit, that progress cannot be kept. */
export function warnNotKept() {
  if (!warned) notice("notKept");
  warned = true;
}

/**
 * One versioned record in `localStorage`. Play goes on from memory when that is blocked or full.
 * @template {object} Data
 */
export class Store {
  #key;
  #format;
  #data;
  /** Memory holds changes that storage lacks. */
  #unsaved = false;
  /** @type {((data: Data) => void)[]} */
  #watchers = [];

  /**
   * @param {string} name
   * @param {{version: number, fresh: Data, valid: (data: any) => boolean}} format
   */
  constructor(name, format) {
    this.#key = `playbench:${name}`;
    this.#format = format;
    this.#data = format.fresh;
    this.#refresh();
    addEventListener("storage", ({ key }) => {
      if (key !== this.#key) return;
      this.#refresh();
      this.#announce();
    });
  }

  get data() {
    return this.#data;
  }

  /**
   * Changes the latest stored data, so that another tab's progress is built on, not erased.
   * @param {(data: Data) => Partial<Data>} change
   */
  update(change) {
    this.#refresh();
    this.#data = { ...this.#data, ...change(this.#data) };
    try {
      this.#setAsideIfUnreadable();
      localStorage.setItem(this.#key, JSON.stringify({ version: this.#format.version, data: this.#data }));
      this.#unsaved = false;
    } catch {
      this.#unsaved = true;
      warnNotKept();
    }
    this.#announce();
  }

  /** @param {(data: Data) => void} watcher called now, and after each change in this tab or another */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher(this.#data);
  }

  #announce() {
    for (const watcher of this.#watchers) watcher(this.#data);
  }

  #refresh() {
    if (!this.#unsaved) this.#data = this.#read() ?? this.#data;
  }

  /** @returns {Data | undefined} */
  #read() {
    try {
      const { version, data } = JSON.parse(localStorage.getItem(this.#key) ?? "");
      return version === this.#format.version && this.#format.valid(data) ? data : undefined;
    } catch {
      return undefined;
    }
  }

  #setAsideIfUnreadable() {
    const text = localStorage.getItem(this.#key);
    if (text !== null && !this.#read()) localStorage.setItem(`${this.#key}:set-aside:${Date.now()}`, text);
  }
}
