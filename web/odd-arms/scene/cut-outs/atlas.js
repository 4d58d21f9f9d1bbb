import { Vector2, WebGLRenderTarget } from "three";
import { Sheet } from "./sheet.js";
import { Shelves } from "./shelves.js";
import { Studio } from "./studio.js";

/** @import { Model } from "../../../kit/models/model.js" */

/** The atlas's side, in the world's units. It holds a night's enemies and a hero's weapons. */
const SIDE = 96;
/** The last of it is kept for headings, so that a model that comes late lacks only its poses. */
const FOR_POSES = 0.8;
/** Texels to a unit. The last fills a texture of 4,096. */
const DENSITIES = [26, 33, 42];
/** The triangles that a frame photographs on average. However small a model is, it counts for `least`. */
const BUDGET = { headings: 7000, poses: 2500, posesWhenBusy: 200, least: 1200 };

/** The pictures of every model that is drawn as a cut-out. They are taken a few at a time, as frames go by. */
export class Atlas {
  #target = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  texture = this.#target.texture;
  size = new Vector2();
  /** @type {Map<Model, Sheet>} */
  #sheets = new Map();
  #shelves = new Shelves(1);
  #density = 0;
  /** Triangles that may still be photographed. A large model leaves it in debt. */
  #credit = 0;
  #renderer;
  #studio;

  /** @param {import("three").WebGLRenderer} renderer */
  constructor(renderer) {
    this.#renderer = renderer;
    this.#studio = new Studio(renderer);
  }

  /** @param {number} pixels to a unit, on the screen. A change begins the atlas anew */
  set sharpness(pixels) {
    const density = DENSITIES.find((step) => step > pixels) ?? DENSITIES[DENSITIES.length - 1];
    if (density === this.#density) return;
    this.#density = density;
    this.size.setScalar(Math.min(SIDE * density, this.#renderer.capabilities.maxTextureSize));
    this.#target.setSize(this.size.x, this.size.y);
    this.clear();
  }

  /** @param {Model} model */
  sheetOf(model) {
    return this.#sheets.get(model);
  }

  /**
   * Makes ready for a battle, and compiles what its models' pictures will need.
   * @param {Model[]} models
   */
  warm(models) {
    if (this.#shelves.used >= FOR_POSES) this.clear();
    for (const model of models) this.#studio.warm(this.#begin(model));
  }

  /**
   * Takes a frame's share of the pictures that are missing. Headings come before poses.
   * @param {Model[]} shown which come first
   * @param {Model[]} expected
   * @param {boolean} busy then poses come slowly, since a model can do without them
   */
  develop(shown, expected, busy) {
    const unready = (/** @type {Model} */ model) => !this.#sheets.get(model)?.ready;
    const unfinished = (/** @type {Model} */ model) =>
      this.#shelves.used < FOR_POSES && !this.#sheets.get(model)?.complete;
    const urgent = shown.find(unready) ?? expected.find(unready);
    const model = urgent ?? shown.find(unfinished);
    if (!model) return;
    const sheet = this.#begin(model);
    this.#credit = Math.min(this.#credit, 0) + BUDGET[urgent ? "headings" : busy ? "posesWhenBusy" : "poses"];
    while (this.#credit > 0 && !sheet.complete) {
      this.#credit -= Math.max(BUDGET.least, sheet.triangles);
      if (!this.#takeNext(sheet)) return this.clear();
    }
  }

  /**
   * Begins anew if it has pictures of a model that no slot holds any longer, as after a switch of sets.
   * @param {Model[]} held
   */
  keep(held) {
    if ([...this.#sheets.keys()].some((model) => !held.includes(model))) this.clear();
  }

  clear() {
    for (const sheet of this.#sheets.values()) this.#studio.dismiss(sheet);
    this.#sheets.clear();
    this.#shelves = new Shelves(this.size.x);
  }

  /** Gives the GPU its memory back, until pictures are wanted again. */
  release() {
    if (this.#density === 0) return;
    this.#density = 0;
    this.clear();
    this.#target.dispose();
  }

  /** @param {Model} model */
  #begin(model) {
    const sheet = this.#sheets.get(model) ?? new Sheet(model, this.#density);
    this.#sheets.set(model, sheet);
    return sheet;
  }

  /**
   * @param {Sheet} sheet
   * @returns {boolean} whether there was room
   */
  #takeNext(sheet) {
    const card = sheet.next;
    const cell = this.#shelves.place(card.texels.x, card.texels.y);
    if (!cell) return false;
    this.#renderer.initRenderTarget(this.#target);
    this.#studio.take(sheet, card, this.texture, cell);
    card.cells.push(cell);
    sheet.taken++;
    if (sheet.complete) this.#studio.dismiss(sheet);
    return true;
  }
}
