import { Color, DoubleSide } from "three";
import { Quads } from "../../../kit/effects/quads.js";
import { SAFE_MATH } from "../../../kit/stage/glsl.js";
import { COATS } from "../../scene/tanks/tank.js";
import { COLOURS } from "../emblems.js";

/** @import { Vector3 } from "three" */

const CAPACITY = 256;
/** Seconds in which a streamer thins away, once it has been let go. */
const FADE = 0.9;

const vertexShader = /* glsl */ `
  ${SAFE_MATH}
  uniform vec3 paints[${COLOURS.length}];
  attribute vec4 place; // one end, and half the width
  attribute vec4 look; // the other end, and which paint
  varying vec4 vPaint;
  void main() {
    vec3 along = unit(look.xyz - place.xyz);
    vec3 point = mix(place.xyz, look.xyz, position.y * 0.5 + 0.5) + along * position.y * place.w * 0.3;
    point += unit(cross(along, cameraPosition - point)) * position.x * place.w;
    vPaint = vec4(paints[int(look.w)], position.x);
    gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
  }`;

const fragmentShader = /* glsl */ `
  varying vec4 vPaint;
  void main() {
    gl_FragColor = vec4(mix(vPaint.rgb, vec3(1.0), smoothstep(0.55, 0.85, abs(vPaint.a))), 1.0);
    #include <colorspace_fragment>
  }`;

/**
 * @typedef {object} Streamer
 * @property {Vector3[]} points its last follows whatever draws it
 * @property {number} paint
 * @property {number} girth
 * @property {number} secondsLeft
 */

/** Ribbons in the tanks' colours, which show where each has driven and where its shell has flown. */
export class Streamers extends Quads {
  /** @type {Map<string, Streamer>} */
  #streamers = new Map();

  constructor() {
    const uniforms = { paints: { value: COLOURS.map((colour) => new Color(COATS[colour])) } };
    super(CAPACITY, {
      vertexShader,
      fragmentShader,
      uniforms,
      side: DoubleSide,
      transparent: false,
      depthWrite: true,
    });
  }

  reset() {
    this.#streamers.clear();
  }

  /**
   * Draws one out to a point.
   * @param {string} id
   * @param {string} colour
   * @param {Vector3} point
   * @param {{gap: number, lingers: number, girth: number}} style metres between its bends, seconds before it
   *   begins to fade, and its share of the usual width
   */
  extend(id, colour, point, { gap, lingers, girth }) {
    const streamer = this.#streamers.get(id) ?? {
      points: [point, point],
      paint: COLOURS.indexOf(colour),
      girth,
      secondsLeft: 0,
    };
    const { points } = streamer;
    if (points[points.length - 2].distanceTo(points[points.length - 1]) < gap) points.pop();
    points.push(point);
    streamer.secondsLeft = lingers + FADE;
    this.#streamers.set(id, streamer);
  }

  /**
   * @param {number} width metres
   * @param {number} seconds
   */
  draw(width, seconds) {
    this.begin();
    for (const [id, streamer] of this.#streamers) {
      streamer.secondsLeft -= seconds;
      const { points, paint, girth, secondsLeft } = streamer;
      if (secondsLeft <= 0) this.#streamers.delete(id);
      const half = (width / 2) * girth * Math.min(1, secondsLeft / FADE);
      for (let index = 1; half > 0 && index < points.length; index++) {
        const [from, to] = [points[index - 1], points[index]];
        this.put(from.x, from.y, from.z, half, to.x, to.y, to.z, paint);
      }
    }
  }
}
