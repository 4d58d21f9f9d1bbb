import { Vector2 } from "three";
import { isReserved } from "../../kit/input/focus.js";
import { isPalm } from "../../kit/input/pointers.js";
import { BINDINGS } from "./bindings.js";

/** @import { World } from "../scene/world.js" */

/** A finger that has moved fewer pixels than this has only tapped. */
const TREMBLE = 8;
const WHEEL_PIXELS_TO_DOUBLE = 700;
const LOOK_PIXELS_A_SECOND = 300;
/** In a replay, each repeat of a key moves the camera as far as holding it this long does in play. */
const KEY_SECONDS = 0.07;

/**
 * Moves the camera by the actions that look and zoom.
 * @param {World} world
 * @param {(less: string, more: string) => number} axis
 * @param {number} seconds for which they were held
 */
export function moveCamera(world, axis, seconds) {
  const [turn, tilt, zoom] = [
    axis("lookLeft", "lookRight"),
    axis("lookUp", "lookDown"),
    axis("zoomIn", "zoomOut"),
  ];
  // A key moves the eye over the map, where a finger moves the map.
  const [across, down] = world.director.view === "tactical" ? [-turn, -tilt] : [turn, tilt / 2];
  const pixels = LOOK_PIXELS_A_SECOND * seconds;
  if (turn || tilt) world.drag(across * pixels, down * pixels);
  if (zoom) world.director.steer(0, 0, 2 ** (zoom * seconds));
}

/** Dragging the picture moves the camera. A pinch or the wheel zooms it. */
export class CameraInput {
  /** @type {Map<number, Vector2>} */
  #pointers = new Map();
  #dragging = false;
  #byFingers = false;
  #world;

  /**
   * @param {HTMLElement} picture
   * @param {World} world
   */
  constructor(picture, world) {
    this.#world = world;
    picture.addEventListener("pointerdown", (event) => {
      const { pointerId, pointerType, clientX, clientY } = event;
      // Only fingers pinch. Beside a pen or a mouse, a touch is a resting hand.
      if (isPalm(event) || (pointerType === "touch" && this.#pointers.size > 0 && !this.#byFingers)) return;
      this.#byFingers = pointerType === "touch";
      if (!this.#byFingers) this.#pointers.clear();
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
  #key(event) {
    if (isReserved(event)) return;
    const action = BINDINGS.keys[event.code];
    if (action === "view" && !event.repeat) this.#world.director.chooseNext();
    moveCamera(this.#world, (less, more) => Number(action === more) - Number(action === less), KEY_SECONDS);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const { pointerId, clientX, clientY } = event;
    if (isPalm(event)) this.#pointers.delete(pointerId);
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
