import { Frustum, MathUtils, PerspectiveCamera, Sphere, Vector2, Vector3 } from "three";
import { Shake } from "../../kit/effects/shake.js";
import { viewOf } from "../../kit/stage/view.js";

const FIELD_OF_VIEW = 34;
export const SLOPE = Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));
export const BATTLE_PITCH = 0.84;
/** The least that a battle shows around the hero: above and below, and to each side. */
const BATTLE_VIEW = { height: 11, width: 9.5 };
const CENTRED = new Vector2();

const probe = new Sphere();
const offCentre = new Vector2();

/**
 * The share of the way to its goal that something covers in one picture. A still one goes straight there.
 * @param {number} rate
 * @param {number} seconds
 */
export const eased = (rate, seconds) => (seconds > 0 ? 1 - Math.exp(-rate * seconds) : 1);

/** Glides between a close look at a figure and the fixed three-quarter view of a battle. */
export class Camera extends PerspectiveCamera {
  shake = new Shake();
  subject = new Vector3();
  distance = 0;
  #pitch = 0;
  /** Where the subject appears, in screens from the middle. */
  #shift = new Vector2();
  #view = new Frustum();

  /** @param {Vector2} screen its live size in CSS pixels */
  constructor(screen) {
    super(FIELD_OF_VIEW, 1, 1, 420);
    this.screen = screen;
  }

  /** From which a battle is usually seen. */
  get battleDistance() {
    const { x, y } = this.screen;
    return Math.max(BATTLE_VIEW.height, (BATTLE_VIEW.width * y) / x) / SLOPE;
  }

  /**
   * @param {Vector3} hero
   * @param {number} seconds
   * @param {number} [zoomOut] how many times the usual view to show
   */
  follow(hero, seconds, zoomOut = 1) {
    this.glide(hero, zoomOut * this.battleDistance, BATTLE_PITCH, CENTRED, seconds);
  }

  /**
   * Fits a figure into the place that the page's layout keeps for it.
   * @param {Vector3} middle
   * @param {{width: number, height: number, pitch: number}} figure
   * @param {DOMRect} place
   * @param {number} seconds
   */
  admire(middle, { width, height, pitch }, place, seconds) {
    const { x, y } = this.screen;
    const pixelsPerUnit = Math.max(1, Math.min(place.width / width, place.height / height));
    const shift = offCentre.set(
      (place.x + place.width / 2) / x - 0.5,
      (place.y + place.height / 2) / y - 0.5,
    );
    this.glide(middle, y / pixelsPerUnit / 2 / SLOPE, pitch, shift, seconds);
  }

  /** @param {{x: number, z: number}} thing on the mat, which reaches `margin` each way */
  sees({ x, z }, margin = 2.5) {
    probe.radius = margin;
    probe.center.set(x, 1, z);
    return this.#view.intersectsSphere(probe);
  }

  /**
   * @param {Vector3} subject
   * @param {number} distance
   * @param {number} pitch
   * @param {Vector2} shift
   * @param {number} seconds 0 for a still frame, which goes straight there
   */
  glide(subject, distance, pitch, shift, seconds) {
    this.subject.lerp(subject, eased(9, seconds));
    this.distance = MathUtils.lerp(this.distance, distance, eased(4.5, seconds));
    this.#pitch = MathUtils.lerp(this.#pitch, pitch, eased(4.5, seconds));
    this.#shift.lerp(shift, eased(6, seconds));

    this.position
      .set(0, Math.sin(this.#pitch), Math.cos(this.#pitch))
      .setLength(this.distance)
      .add(this.subject);
    this.lookAt(this.subject);
    this.shake.update(seconds);
    this.translateX(this.shake.x).translateY(this.shake.y);
    const { x, y } = this.screen;
    this.setViewOffset(x, y, -this.#shift.x * x, -this.#shift.y * y, x, y);
    this.#view.copy(viewOf(this));
  }
}
