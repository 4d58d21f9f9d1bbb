import { DirectionalLight, Matrix4, PerspectiveCamera, Scene, Sphere, Vector3 } from "three";
import { copyPicture } from "../stage/copy-picture.js";
import { Batch } from "./batch.js";

/** Photographs models for cards and the HUD, and again whenever a slot's model changes. It fetches any that is missing. */
export class Portraits {
  #scene = new Scene();
  #camera = new PerspectiveCamera(20, 1, 0.1, 400);
  /** @type {Map<HTMLCanvasElement, {picture: HTMLCanvasElement, slot: string, from: Vector3, shown?: object, previewed?: boolean}>} */
  #pictures = new Map();
  #stage;
  #modelSlots;
  #sitter;

  /**
   * @param {import("../stage/stage.js").Stage} stage
   * @param {import("./model-slots.js").ModelSlots} modelSlots
   */
  constructor(stage, modelSlots) {
    this.#stage = stage;
    this.#modelSlots = modelSlots;
    this.#sitter = new Batch(modelSlots, "");
    this.#sitter.begin().place(new Matrix4()).end();
    const key = new DirectionalLight("#fff1dc", 2);
    key.position.set(-2, 4, 4);
    this.#scene.environmentIntensity = 0.32;
    this.#scene.add(key, this.#sitter);
    // Any that were taken while the GPU was away are blank.
    stage.addEventListener("restored", () => {
      for (const order of this.#pictures.values()) order.shown = undefined;
    });
  }

  /**
   * @param {HTMLCanvasElement} picture square
   * @param {string} slot
   * @param {Vector3} [from] the side to look from
   */
  show(picture, slot, from = new Vector3(0.35, 0.25, 1)) {
    if (this.#pictures.get(picture)?.slot === slot) return;
    this.#pictures.set(picture, { picture, slot, from });
    this.#askForFrame();
  }

  /**
   * Fills a picture on show with one taken beforehand, so that its model need not be fetched for it.
   * @param {HTMLCanvasElement} picture
   * @param {(set: SetName) => Promise<ImageBitmap> | undefined} taken
   */
  async preview(picture, taken) {
    const order = this.#pictures.get(picture);
    const coming = taken(this.#modelSlots.set);
    if (!order || !coming) return;
    order.previewed = true;
    const image = await coming.catch(() => undefined);
    if (!image) order.previewed = false;
    else if (!order.shown) copyPicture(image, picture);
  }

  /**
   * One picture of a slot's model as it is now.
   * @param {string} slot
   * @param {number} side
   * @param {Vector3} from
   */
  async take(slot, side, from) {
    // A slot that only a player's toy fills has no file.
    if (!this.#modelSlots.get(slot)) await this.#modelSlots.load([slot]);
    const picture = Object.assign(document.createElement("canvas"), { width: side, height: side });
    const model = this.#modelSlots.get(slot);
    if (!model) return picture;
    this.#sitter.slot = slot;
    this.#frame(model, from);
    this.#stage.photographLarge(this.#scene, this.#camera, picture);
    return picture;
  }

  /** Call before a frame is rendered. Takes a few of the pictures on show, so that no frame is long. */
  develop(most = 3) {
    let taken = 0;
    for (const order of this.#pictures.values()) {
      const { picture } = order;
      const model = this.#modelSlots.get(order.slot);
      const due = model ? model !== order.shown : order.slot && !order.previewed;
      if (!due || picture.closest("[hidden]")) continue;
      if (!model) {
        this.#modelSlots.load([order.slot]);
        continue;
      }
      const print = this.#print(model, order.from, picture.width);
      if (!print && taken++ >= most) continue;
      order.shown = model;
      if (print) {
        copyPicture(print, picture);
        continue;
      }
      this.#sitter.slot = order.slot;
      this.#frame(model, order.from);
      this.#stage.photograph(this.#scene, this.#camera, picture);
    }
    if (taken > most) this.#askForFrame();
  }

  /**
   * The same picture, if it has been taken already. Copying it spares a battle the wait for the GPU.
   * @param {object} model
   * @param {Vector3} from
   * @param {number} width
   */
  #print(model, from, width) {
    return [...this.#pictures].find(
      ([picture, order]) => order.shown === model && order.from.equals(from) && picture.width >= width,
    )?.[0];
  }

  /** A paused game draws none by itself. */
  #askForFrame() {
    this.#stage.dispatchEvent(new Event("redraw"));
  }

  /**
   * @param {import("./model.js").Model} model
   * @param {Vector3} from
   */
  #frame({ box, own }, from) {
    const { center, radius } = box.getBoundingSphere(new Sphere());
    // A toy fills far less than its box's corners. A player's own may be any shape, and has been measured.
    const half = own ? 1.05 * own.radius : (radius + Math.max(...box.getSize(new Vector3()))) / 3.2;
    const slope = Math.tan((this.#camera.fov / 360) * Math.PI);
    const distance = Math.min(half / slope, own ? distanceToHold(box, from, slope) : Infinity);
    this.#camera.position.copy(from).setLength(distance).add(center);
    this.#camera.lookAt(center);
  }
}

/**
 * From how far away all of a box is in view. For a long thing seen end-on, that is nearer than for its sphere.
 * @param {import("three").Box3} box
 * @param {Vector3} from
 * @param {number} slope of the view's edge
 */
function distanceToHold(box, from, slope) {
  const toView = new Matrix4().lookAt(from, new Vector3(), new Vector3(0, 1, 0)).invert();
  const half = box.getSize(new Vector3()).divideScalar(2);
  const distances = Array.from({ length: 8 }, (_, corner) => {
    const signs = [1, 2, 4].map((bit) => (corner & bit ? 1 : -1));
    const { x, y, z } = new Vector3(...signs).multiply(half).applyMatrix4(toView);
    return z + (1.03 * Math.max(Math.abs(x), Math.abs(y))) / slope;
  });
  return Math.max(...distances);
}
