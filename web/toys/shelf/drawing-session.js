import { BLANK, isBlank, sameSource } from "../pad/drawing.js";
import { History } from "../pad/history.js";
import { Drafts } from "./drafts.js";
import { shortened, UNTURNED } from "./shelf.js";

/** @import { Drawing } from "../pad/drawing.js" */
/** @import { Draft } from "./drafts.js" */
/** @import { Toy } from "./shelf.js" */

/**
 * @typedef {object} Original the toy on the shelf that the drawing was begun from
 * @property {string} id
 * @property {string} name
 * @property {Toy["source"]} source as the player last saw it
 * @property {boolean} chosen whether they opened the pad, this time, in order to change it
 */

/** Decides what is on the pad, keeps it as a draft, and shelves it. Nothing is replaced without the player's say. */
export class DrawingSession {
  history = new History(BLANK);
  #toys;
  #page;
  #drafts = new Drafts();
  /** @type {WeakSet<Drawing>} surprises, outlines and toys from the shelf, until they are drawn on */
  #readyMade = new WeakSet();
  /** @type {Drawing | undefined} what "Draw on it" gave, when the pad was last opened */
  #opened;
  /** @type {Drawing | undefined} the draft as it is stored, which Undo brings back once it is off the pad */
  #draft;
  #onPad = false;

  /**
   * @param {import("./own-toys.js").OwnToys} toys
   * @param {object} page
   * @param {() => Promise<boolean>} page.ask whether the drawing on the pad may be replaced
   * @param {(drawing: Drawing) => Promise<void>} page.prepare makes one ready to be painted
   */
  constructor(toys, page) {
    this.#toys = toys;
    this.#page = page;
    this.history.addEventListener("change", () => this.#save());
  }

  /**
   * With an unfinished drawing if there is one, unless it is given another.
   * @param {Drawing} [again] a toy's
   * @returns {Promise<boolean>} false if the player would rather keep what is on the pad
   */
  async open(again) {
    // A draft that does not open stays stored, and does not stand in a toy's way.
    if (!this.#onPad) await this.#loadDraft().catch((error) => again ?? Promise.reject(error));
    const goesOn = again?.of && again.of === this.history.drawing.of && this.#onPad;
    if (again && !goesOn && !(await this.replace(again, { readyMade: true }))) return false;
    this.#opened = again;
    return true;
  }

  /**
   * Asks first if the pad holds work. It can be undone.
   * @param {Drawing} drawing
   * @returns {Promise<boolean>} whether it went on the pad
   */
  async replace(drawing, { readyMade = false } = {}) {
    await this.#page.prepare(drawing);
    const isWork = !isBlank(this.history.drawing) && !this.#readyMade.has(this.history.drawing);
    if (isWork && !(await this.#page.ask())) return false;
    if (readyMade) this.#readyMade.add(drawing);
    this.history.add(drawing);
    return true;
  }

  /** The unfinished drawings that are not on this pad, the oldest first. */
  async others() {
    return (await this.#drafts.list()).filter(({ held, cleared }) => !held && !cleared).reverse();
  }

  /** Goes on to the one that has waited longest. This one then counts as the newest. */
  async showOther() {
    const [other] = await this.others();
    if (!other) return;
    if (this.#onPad) this.#drafts.save(this.history.drawing);
    await this.#resume(other);
  }

  /** @returns {Promise<Original | undefined>} */
  async original() {
    const { shelf } = this.#toys;
    const id = this.history.drawing.of;
    if (id) await shelf.readAll();
    const toy = await shelf.latest(id);
    if (!id || !toy) return undefined;
    const chosen = this.#opened?.of === id && sameSource(this.#opened, toy.source);
    return { id, name: toy.name, source: toy.source, chosen };
  }

  /**
   * Shelves the drawing, puts it on a hero or a weapon, and clears the pad.
   * @param {{name: string, slot: string, replacing?: Original}} choice
   */
  async finish({ name, slot, replacing }) {
    const [toys, { drawing }] = [this.#toys, this.history];
    const { of: _, ...source } = drawing;
    const toy = { name: shortened(name), source, thumbnail: undefined };
    // One that another tab has drawn on meanwhile is spared.
    const latest = await toys.shelf.latest(replacing?.id);
    const id = replacing && latest && sameSource(latest.source, replacing.source) && replacing.id;
    const kept = await (id
      ? toys.change(id, toy)
      : toys.make(slot, async () => ({ ...toy, rotation: UNTURNED })));
    if (id && toys.shelf.idIn(slot) !== id) await toys.wear(slot, id);
    if (this.history.drawing !== drawing) return;
    // Until the shelf has stored it, the draft is its only copy.
    if (kept) await this.#drafts.discard();
    await this.#resume(undefined);
  }

  async #loadDraft() {
    const drafts = await this.#drafts.list();
    await this.#resume(drafts.find(({ cleared }) => !cleared) ?? drafts[0]);
  }

  /** @param {Draft | undefined} draft */
  async #resume(draft) {
    if (draft) await this.#page.prepare(draft.drawing);
    this.#drafts.hold(draft);
    this.#draft = draft?.drawing;
    this.#onPad = draft?.cleared === false;
    this.history.reset(...(draft ? [draft.drawing] : []), ...(this.#onPad ? [] : [BLANK]));
  }

  #save() {
    const { drawing } = this.history;
    // A toy that has only been looked at is safe on the shelf.
    const onPad = !isBlank(drawing) && !(drawing.of && this.#readyMade.has(drawing));
    const draft = onPad ? drawing : this.#draft;
    if (draft && (draft !== this.#draft || onPad !== this.#onPad)) this.#drafts.save(draft, !onPad);
    [this.#draft, this.#onPad] = [draft, onPad];
  }
}
