import { MathUtils, PerspectiveCamera, Vector2, Vector3 } from "three";
import { Shake } from "../../../kit/effects/shake.js";
import { WORLD_RADIUS } from "../sky/sky.js";
import { DEGREE, direction, eased, swing } from "../space.js";

/**
 * What to look at, and from where.
 * @typedef {object} Shot
 * @property {Vector3[]} points all of these are kept inside the window
 * @property {number} margin metres around each
 * @property {number} bearing the way to look
 * @property {number} pitch degrees downwards
 * @property {Vector3[]} [unhidden] the camera looks down more steeply while anything stands in front of these
 * @property {Vector3} [pan] moves the whole picture
 * @property {number} [zoom] above 1 is further off
 * @property {number} [pace] how quickly to get there
 */

const CLEARANCE = 3;
const PADDING = 6;
const STEEPEST = 86;

/** Glides to whatever shot it is given, framed in the part of the screen that the panels leave free. */
export class Camera extends PerspectiveCamera {
  subject = new Vector3();
  bearing = 0;
  pitch = 20;
  distance = 200;
  shake = new Shake();
  #centre = new Vector2();
  #filmedSize = new Vector2();
  #cutting = true;
  #size;
  #island;

  /**
   * @param {Vector2} size the canvas's
   * @param {import("../island.js").Island} island
   */
  constructor(size, island) {
    super(40, 1, 2, 3 * WORLD_RADIUS);
    this.#size = size;
    this.#island = island;
  }

  /** The next shot is taken at once. */
  cut() {
    this.#cutting = true;
  }

  /**
   * @param {Shot} shot
   * @param {DOMRect} window
   * @param {number} seconds
   */
  film(shot, window, seconds) {
    const { x: width, y: height } = this.#size;
    const focus = Math.sqrt(width * height);
    // A paused picture has no time to glide to where a new size of screen needs it.
    if (seconds === 0 && !this.#filmedSize.equals(this.#size)) this.cut();
    this.#filmedSize.copy(this.#size);
    const share = this.#cutting ? 1 : eased(shot.pace ?? 4, seconds);
    this.#cutting = false;
    const half = (/** @type {number} */ pixels) => Math.max(20, pixels / 2 - PADDING) / focus;
    const { subject, distance, pitch } = this.#clearest(shot, half(window.width), half(window.height));
    this.subject.lerp(shot.pan ? subject.add(shot.pan) : subject, share);
    this.distance *= ((distance * (shot.zoom ?? 1)) / this.distance) ** share;
    this.bearing += swing(this.bearing, shot.bearing) * share;
    this.pitch = MathUtils.lerp(this.pitch, pitch, share);
    this.#centre.lerp(new Vector2(window.x + window.width / 2, window.y + window.height / 2), share);

    this.position.copy(this.subject).addScaledVector(direction(this.bearing, -this.pitch), -this.distance);
    this.position.y = Math.max(this.position.y, this.#island.heightMap.surface(this.position) + CLEARANCE);
    this.lookAt(this.subject);
    this.updateMatrixWorld();
    this.shake.update(seconds);
    const jolt = focus * 0.009;
    this.fov = (2 * Math.atan(height / 2 / focus)) / DEGREE;
    const [left, top] = [width / 2 - this.#centre.x, height / 2 - this.#centre.y];
    this.setViewOffset(width, height, left + this.shake.x * jolt, top + this.shake.y * jolt, width, height);
  }

  /** How much of the world one pixel spans, at the subject. */
  get metresAPixel() {
    return this.distance / Math.sqrt(this.#size.x * this.#size.y);
  }

  /**
   * How large things look at a place.
   * @param {Vector3} place
   */
  pixelsAMetre(place) {
    return Math.sqrt(this.#size.x * this.#size.y) / this.position.distanceTo(place);
  }

  /**
   * The flattest framing that hides the least.
   * @param {Shot} shot
   * @param {number} wide
   * @param {number} tall
   */
  #clearest(shot, wide, tall) {
    const attempt = (/** @type {number} */ pitch) => {
      const { subject, distance } = fit({ ...shot, pitch }, wide, tall);
      const eye = subject.clone().addScaledVector(direction(shot.bearing, -pitch), -distance);
      const hidden = (shot.unhidden ?? []).filter((point) => this.#island.hides(point, eye)).length;
      return { subject, distance, pitch, hidden };
    };
    let best = attempt(shot.pitch);
    for (let pitch = shot.pitch + 3; best.hidden > 0 && pitch <= STEEPEST; pitch += 3) {
      const steeper = attempt(pitch);
      if (steeper.hidden < best.hidden) best = steeper;
    }
    return best;
  }

  /**
   * Where a point is on the page, unless it is behind the camera.
   * @param {Vector3} point
   */
  onScreen(point) {
    const { x, y, z } = point.clone().project(this);
    return Math.abs(z) < 1 ? new Vector2(1 + x, 1 - y).multiply(this.#size).divideScalar(2) : undefined;
  }
}

/**
 * The nearest place from which all of a shot's points are in view.
 * @param {Shot} shot
 * @param {number} wide the tangent of half the window's width
 * @param {number} tall and of half its height
 */
function fit({ points, margin, bearing, pitch }, wide, tall) {
  const back = direction(bearing, -pitch).negate();
  const depths = points.map((point) => point.dot(back));
  const axes = [
    { axis: direction(bearing + 90), slope: wide },
    { axis: direction(bearing, 90 - pitch), slope: tall },
  ];
  /** @type {(axis: Vector3, slope: number) => number[]} where the two edges of a view that just holds them cross depth 0 */
  const edges = (axis, slope) =>
    [1, -1].map((side) =>
      Math.max(...points.map((point, index) => side * point.dot(axis) + margin + slope * depths[index])),
    );
  const eye = Math.max(
    ...axes.map(({ axis, slope }) => edges(axis, slope).reduce((a, b) => a + b) / (2 * slope)),
  );
  const subject = new Vector3();
  for (const { axis, slope } of axes) {
    const [more, less] = edges(axis, slope);
    subject.addScaledVector(axis, (more - less) / 2);
  }
  const middle = (Math.min(...depths) + Math.max(...depths)) / 2;
  return { subject: subject.addScaledVector(back, middle), distance: eye - middle };
}
