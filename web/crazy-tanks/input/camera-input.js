import { Vector2 } from "three";

/** A finger that has moved fewer pixels than this has only tapped. */
const TREMBLE = 8;
const WHEEL_PIXELS_TO_DOUBLE = 700;
const KEY_PIXELS = 16;
const KEY_ZOOM = 1.06;

/** Dragging the picture moves the camera. A pinch or the wheel zooms it. */
export class CameraInput {
  /** @type {Map<number, Vector2>} */
  #pointers = new Map();
  #dragging = false;
  #world;

  /**
   * @param {HTMLElement} picture
   * @param {import("../scene/world.js").World} world
   */
  constructor(picture, world) {
    this.#world = world;
    picture.addEventListener("pointerdown", ({ pointerId, clientX, clientY }) => {
      picture.setPointerCapture(pointerId);
      this.#pointers.set(pointerId, new Vector2(clientX, clientY));
      this.#dragging = this.#pointers.size > 1;
    });
    picture.addEventListener("pointermove", (event) => this.#drag(event));
    picture.addEventListener("lostpointercapture", ({ pointerId }) => this.#pointers.delete(pointerId));
    picture.addEventListener("wheel", (event) => {
      // A pinch on a trackpad would zoom the page as well.
      event.preventDefault();
      world.director.steer(0, 0, 2 ** (event.deltaY / WHEEL_PIXELS_TO_DOUBLE));
    });
    picture.addEventListener("contextmenu", (event) => event.preventDefault());
    // A replay has the game's own controls off.
    addEventListener("keydown", (event) => world.director.free && this.#key(event));
  }

  /** @param {KeyboardEvent} event */
  #key({ code, ctrlKey, metaKey, altKey }) {
    if (ctrlKey || metaKey || altKey) return;
    const { director } = this.#world;
    const axis = (/** @type {string} */ less, /** @type {string} */ more) =>
      Number(code === more) - Number(code === less);
    const pixels = director.view === "tactical" ? -KEY_PIXELS : KEY_PIXELS;
    const [across, down, zoom] = [axis("KeyJ", "KeyL"), axis("KeyI", "KeyK"), axis("KeyO", "KeyU")];
    if (code === "KeyV") director.chooseNext();
    if (across || down) this.#world.drag(across * pixels, down * pixels);
    if (zoom) director.steer(0, 0, KEY_ZOOM ** zoom);
  }

  /** @param {PointerEvent} event */
  #drag({ pointerId, clientX, clientY }) {
    const was = this.#pointers.get(pointerId);
    if (!was) return;
    const now = new Vector2(clientX, clientY);
    this.#dragging ||= now.distanceTo(was) > TREMBLE;
    if (!this.#dragging) return;
    const other = [...this.#pointers.values()].find((pointer) => pointer !== was);
    this.#pointers.set(pointerId, now);
    if (other) this.#world.director.steer(0, 0, (was.distanceTo(other) + 1) / (now.distanceTo(other) + 1));
    else this.#world.drag(now.x - was.x, now.y - was.y);
  }
}
