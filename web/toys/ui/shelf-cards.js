import { button, el, mark, write } from "../../kit/ui/dom.js";
import { figureFor } from "../shelf/own-toys.js";

const PIXELS = 160;
const SMALL = { full: 24_000, crowd: 24_000, side: 384 };

/** A card for each toy on the shelf. A toy without a thumbnail is photographed when the shelf is next seen. */
export class ShelfCards {
  element = el("div", { class: "toy-cards", role: "group", "data-label": "toy.shelf" });
  #host;
  #choose;
  /** @type {Map<string, {card: HTMLButtonElement, canvas: HTMLCanvasElement, name: Element, shown?: ArrayBuffer}>} */
  #cards = new Map();
  /** @type {WeakSet<object>} toys whose photograph has been tried */
  #tried = new WeakSet();
  #photographing = false;

  /**
   * @param {import("./controls.js").Host} host
   * @param {(id: string) => void} choose
   */
  constructor(host, choose) {
    this.#host = host;
    this.#choose = choose;
  }

  /**
   * @param {string} [chosen]
   * @param {string} [worn]
   */
  show(chosen, worn) {
    const { shelf } = this.#host.toys;
    for (const [id, { card }] of this.#cards) {
      if (shelf.get(id)) continue;
      card.remove();
      this.#cards.delete(id);
    }
    for (const [place, id] of shelf.ids.entries()) {
      const entry = this.#cards.get(id) ?? this.#add(id, place);
      const { name = "", thumbnail } = shelf.get(id) ?? {};
      write(entry.name, name);
      mark(entry.card, "aria-pressed", id === chosen);
      mark(entry.card, "aria-current", id === worn);
      if (thumbnail && thumbnail !== entry.shown) paintThumbnail(entry.canvas, thumbnail);
      entry.shown = thumbnail;
    }
    this.element.hidden = this.#cards.size === 0;
    // A new toy is worn a moment after it is shelved, and then need not be opened again.
    queueMicrotask(() => this.#photograph());
  }

  /**
   * @param {string} id
   * @param {number} place
   */
  #add(id, place) {
    const [canvas, name] = [el("canvas", { width: PIXELS, height: PIXELS }), el("span")];
    const card = button({}, () => this.#choose(id), canvas, name);
    this.element.insertBefore(card, this.element.children[place] ?? null);
    const entry = { card, canvas, name, shown: /** @type {ArrayBuffer | undefined} */ (undefined) };
    this.#cards.set(id, entry);
    return entry;
  }

  async #photograph() {
    const { shelf } = this.#host.toys;
    const [id, toy] =
      shelf.ids
        .map((id) => /** @type {const} */ ([id, shelf.get(id)]))
        .find(([, toy]) => toy && !toy.thumbnail && !this.#tried.has(toy)) ?? [];
    if (!id || !toy || this.#photographing || !this.element.closest("dialog[open]")) return;
    this.#photographing = true;
    this.#tried.add(toy);
    // One that is worn is open already.
    const slot = shelf.slots.find((worn) => shelf.idIn(worn) === id);
    const open = this.#host.toys.figureIn(slot, toy);
    // One that does not open says why when it is chosen.
    const figure = open ?? (await figureFor(toy, SMALL).catch(() => undefined));
    const thumbnail = figure && (await this.#host.preview().photograph(figure, toy.rotation));
    if (!open) for (const image of figure?.images.values() ?? []) image.close();
    if (thumbnail) await shelf.setThumbnail(id, toy, thumbnail);
    this.#photographing = false;
    this.#photograph();
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {ArrayBuffer} png
 */
export async function paintThumbnail(canvas, png) {
  const bitmap = await createImageBitmap(new Blob([png])).catch(() => undefined);
  if (!bitmap) return;
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  pen?.clearRect(0, 0, canvas.width, canvas.height);
  pen?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
}
