import { CanvasTexture, LinearMipmapNearestFilter, SRGBColorSpace } from "three";
import { Quads } from "../../../../kit/effects/quads.js";
import { circle, createPen, line, paint, stamp, star, stroke, TURN } from "../../../scene/pen.js";

/** @import { Pen } from "../../../scene/pen.js" */

const CELL = 128;
const ARROW_DISTANCE = 6.5;
const BLACK = "#07040f";
const WHITE = "#ffffff";

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {() => void} trace
 */
function outlined(pen, colour, trace) {
  stroke(pen, 0.24, 1, trace, BLACK);
  paint(pen, colour, 1, trace);
}

/**
 * Every enemy shot sits in the same white, spiked burst, which nothing of the hero's has.
 * @param {string} colour
 * @param {(pen: Pen) => void} detail
 */
const shot = (colour, detail) => (/** @type {Pen} */ pen) => {
  outlined(pen, WHITE, () => {
    for (let point = 0; point <= 16; point++) {
      const reach = point % 2 ? 0.62 : 0.86;
      pen.lineTo(reach * Math.sin((point * TURN) / 16), reach * Math.cos((point * TURN) / 16));
    }
  });
  paint(pen, BLACK, 1, () => circle(pen, 0, 0, 0.5));
  paint(pen, colour, 1, () => circle(pen, 0, 0, 0.41));
  detail(pen);
};

/** @satisfies {Record<string, (pen: Pen) => void>} each within 1 of its middle */
const SIGNS = {
  cork: shot("#e018b8", (pen) => paint(pen, BLACK, 0.6, () => circle(pen, 0, 0, 0.16))),
  ball: shot("#f0208c", (pen) => paint(pen, "#ffe14a", 1, () => star(pen, 0.32))),
  dust: shot("#7a3fd0", (pen) =>
    paint(pen, WHITE, 1, () => {
      for (const x of [-0.16, 0.16]) circle(pen, x, 0, 0.1);
    }),
  ),
  alert(pen) {
    outlined(pen, WHITE, () => {
      line(pen, -0.26, -0.84, 0.26, -0.84, 0.13, 0.22, -0.13, 0.22, -0.26, -0.84);
      circle(pen, 0, 0.62, 0.18);
    });
  },
  star: (pen) => outlined(pen, "#ffd23c", () => star(pen, 0.8)),
  note(pen) {
    outlined(pen, "#e3b8ff", () => {
      circle(pen, -0.25, 0.48, 0.32);
      pen.rect(-0.08, -0.8, 0.15, 1.3);
      line(pen, 0, -0.8, 0.6, -0.45, 0.6, -0.15, 0, -0.45);
    });
  },
  toBoss(pen) {
    const arrow = [
      0, -0.85, 0.7, 0.2, 0.35, 0.1, 0.5, 0.75, 0, 0.35, -0.5, 0.75, -0.35, 0.1, -0.7, 0.2, 0, -0.85,
    ];
    outlined(pen, "#ff6247", () => line(pen, ...arrow));
  },
  toPrize(pen) {
    outlined(pen, "#ffd23c", () => line(pen, 0, -0.85, 0.5, -0.3, -0.5, -0.3, 0, -0.85));
    stamp(pen, () => outlined(pen, "#ffd23c", () => star(pen, 0.48)), [0, 0.38]);
  },
};
const NAMES = Object.keys(SIGNS);

const vertexShader = /* glsl */ `
  attribute vec4 place; // x, y, z, radius
  attribute vec4 look; // sign, its turn clockwise
  varying vec2 vUv;
  void main() {
    vUv = vec2((look.x + position.x * 0.5 + 0.5) / ${NAMES.length}.0, position.y * 0.5 + 0.5);
    vec4 seen = modelViewMatrix * vec4(place.xyz, 1.0);
    seen.xy += mat2(cos(look.y), -sin(look.y), sin(look.y), cos(look.y)) * position.xy * place.w;
    gl_Position = projectionMatrix * seen;
  }`;

const fragmentShader = /* glsl */ `
  uniform sampler2D signs;
  varying vec2 vUv;
  void main() {
    gl_FragColor = texture2D(signs, vUv) * vec4(1.25, 1.25, 1.25, 1.0);
    #include <colorspace_fragment>
  }`;

/** What nothing may hide: enemy shots, the signs over enemies' heads, and arrows to what is off the screen. */
export class Signs extends Quads {
  constructor() {
    const pen = createPen(CELL * NAMES.length, CELL);
    for (const [index, draw] of Object.values(SIGNS).entries())
      stamp(pen, draw, [(index + 0.5) * CELL, CELL / 2, 0, CELL / 2]);
    const filtering = { colorSpace: SRGBColorSpace, minFilter: LinearMipmapNearestFilter };
    const signs = { value: Object.assign(new CanvasTexture(pen.canvas), filtering) };
    super(400, { vertexShader, fragmentShader, depthTest: false, uniforms: { signs } });
    this.renderOrder = 19;
  }

  /**
   * @param {string} sign one that has no picture of its own is drawn as a cork
   * @param {{x: number, z: number}} at
   * @param {number} height
   * @param {number} radius
   */
  show(sign, { x, z }, height, radius, turn = 0) {
    this.put(x, height, z, radius, Math.max(0, NAMES.indexOf(sign)), turn);
  }

  /**
   * An arrow near the hero, towards something that is off the screen.
   * @param {"toBoss" | "toPrize"} sign
   * @param {{x: number, z: number}} hero
   * @param {{x: number, z: number}} thing
   */
  point(sign, { x, z }, thing) {
    const way = Math.atan2(thing.x - x, z - thing.z);
    this.put(
      x + ARROW_DISTANCE * Math.sin(way),
      1,
      z - ARROW_DISTANCE * Math.cos(way),
      0.8,
      NAMES.indexOf(sign),
      way,
    );
  }
}
