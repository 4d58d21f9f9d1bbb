import { Vector2 } from "three";

const DEGREES_A_PIXEL = 0.3;
const WHEEL_PIXELS_TO_DOUBLE = 700;

/** Dragging the picture orbits the camera. A pinch or the wheel zooms it. */
export class CameraHands {
  /** @type {Map<number, Vector2>} */
  #pointers = new Map();
  #director;

  /**
   * @param {HTMLElement} picture
   * @param {import("./scene/director.js").Director} director
   */
  constructor(picture, director) {
    this.#director = director;
    picture.addEventListener("pointerdown", ({ pointerId, clientX, clientY }) => {
      picture.setPointerCapture(pointerId);
      this.#pointers.set(pointerId, new Vector2(clientX, clientY));
      director.steer(0, 0, 1);
    });
    picture.addEventListener("pointermove", (event) => this.#drag(event));
    picture.addEventListener("lostpointercapture", ({ pointerId }) => this.#pointers.delete(pointerId));
    picture.addEventListener("wheel", (event) => {
      // A pinch on a trackpad would zoom the page as well.
      event.preventDefault();
      director.steer(0, 0, 2 ** (event.deltaY / WHEEL_PIXELS_TO_DOUBLE));
    });
    picture.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** @param {PointerEvent} event */
  #drag({ pointerId, clientX, clientY }) {
    const was = this.#pointers.get(pointerId);
    if (!was) return;
    const now = new Vector2(clientX, clientY);
    const other = [...this.#pointers.values()].find((pointer) => pointer !== was);
    this.#pointers.set(pointerId, now);
    if (other) this.#director.steer(0, 0, (was.distanceTo(other) + 1) / (now.distanceTo(other) + 1));
    else this.#director.steer((now.x - was.x) * DEGREES_A_PIXEL, (now.y - was.y) * DEGREES_A_PIXEL, 1);
  }
}
