import { stickControls } from "../../kit/input/bindings.js";
import { isPress } from "../../kit/input/pointers.js";

/** A hero this near the pointer has arrived. */
const ARRIVED = 0.8;
/** The way is rounded to one of these, so that a command is given only when it really changes. */
const STEP = (2 * Math.PI) / 32;
const BUTTONS = { left: 1, right: 2 };

/** @typedef {(x: number, y: number, seat: number) => {x: number, z: number} | undefined} WayTo from a hero to a place on the screen */

/** While the button is held on the mat, the hero heads for the pointer. The right button dashes. */
export class MouseSteering {
  /** @type {{clientX: number, clientY: number} | undefined} while the button is held */
  #pointer;
  #router;
  #wayTo;

  /**
   * @param {import("../../kit/input/router.js").InputRouter} router
   * @param {HTMLElement} mat a press that begins anywhere else, as on a card, does not steer
   * @param {WayTo} wayTo
   */
  constructor(router, mat, wayTo) {
    this.#router = router;
    this.#wayTo = wayTo;
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"]))
      mat.addEventListener(type, (event) => {
        if (event.pointerType !== "mouse" || !router.enabled) return;
        if (type === "pointerdown") mat.setPointerCapture(event.pointerId);
        // While one button is down, the press of another comes as a move.
        const { buttons, timeStamp } = event;
        this.#pointer = buttons & BUTTONS.left && (this.#pointer || isPress(event)) ? event : undefined;
        if (event.button === 0) this.#tilt(timeStamp);
        router.report("mouse", { RightButton: buttons & BUTTONS.right ? 1 : 0 }, timeStamp);
      });
    const letGo = (/** @type {number} */ stamp) => {
      this.#pointer = undefined;
      this.#tilt(stamp);
      router.drop("mouse", stamp, "RightButton");
    };
    mat.addEventListener("lostpointercapture", ({ timeStamp }) => letGo(timeStamp));
    router.onStop(letGo);
  }

  /** @param {number} stamp call on each frame, since the hero moves under a pointer that does not */
  follow(stamp) {
    if (this.#pointer) this.#tilt(stamp);
  }

  /** @param {number} stamp */
  #tilt(stamp) {
    const pointer = this.#pointer;
    const way = pointer && this.#wayTo(pointer.clientX, pointer.clientY, this.#router.seatOf("mouse"));
    const angle =
      way && Math.hypot(way.x, way.z) > ARRIVED
        ? STEP * Math.round(Math.atan2(way.z, way.x) / STEP)
        : undefined;
    const [x, z] =
      angle === undefined
        ? [0, 0]
        : [Math.cos(angle), Math.sin(angle)].map((part) => Number(part.toFixed(3)));
    this.#router.report("mouse", stickControls("Pointer", x, z), stamp);
  }
}
