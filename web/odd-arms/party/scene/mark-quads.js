import { CanvasTexture, Color, SRGBColorSpace } from "three";
import { Quads } from "../../../kit/effects/quads.js";
import { definesOf, SAFE_MATH } from "../../../kit/stage/glsl.js";
import { createPen, letter, line, paint, stamp, stroke } from "../../scene/pen.js";
import { SEATS } from "../seats.js";

/** @import { Pen } from "../../scene/pen.js" */

const CELL = 128;
const DARK = "#07040f";
const RAYS = Array.from({ length: 25 }, (_, point) =>
  [Math.sin, Math.cos].map((along) => (point % 2 ? 0.72 : 1.08) * along((Math.PI * point) / 12)),
).flat();
const ARROW = [0, -0.9, 0.6, -0.1, -0.6, -0.1, 0, -0.9];

/** @type {(pen: Pen, seat: number) => () => void} */
const shapeOf = (pen, seat) => () => line(pen, ...SEATS[seat].shape, ...SEATS[seat].shape.slice(0, 2));

/** @type {(pen: Pen, seat: number) => void} */
export function drawBadge(pen, seat) {
  const trace = shapeOf(pen, seat);
  stroke(pen, 0.36, 1, trace, DARK);
  stroke(pen, 0.16, 1, trace, "#fff8ec");
  paint(pen, SEATS[seat].colour, 1, trace);
  letter(pen, seat + 1, 0, seat === 1 ? 0.24 : 0.1, 1.08, 1, DARK);
}

/** @type {Record<string, (pen: Pen, seat: number) => void>} each within 1 of its middle */
const PICTURES = {
  badge: drawBadge,
  plate(pen, seat) {
    const trace = shapeOf(pen, seat);
    paint(pen, SEATS[seat].colour, 0.3, trace);
    stroke(pen, 0.26, 0.8, trace, DARK);
    stroke(pen, 0.14, 1, trace, SEATS[seat].colour);
  },
  arrow(pen, seat) {
    stroke(pen, 0.24, 1, () => line(pen, ...ARROW), DARK);
    paint(pen, SEATS[seat].colour, 1, () => line(pen, ...ARROW));
  },
  rays(pen) {
    stroke(pen, 0.12, 1, () => line(pen, ...RAYS), DARK);
    paint(pen, "#ffc93c", 1, () => line(pen, ...RAYS));
  },
};
const KINDS = { badge: 0, plate: 1, arrow: 2, rays: 3, bar: 4, gauge: 5 };

const VARYINGS = /* glsl */ `
  varying vec2 vAt;
  flat varying vec3 vLook;`;

const VERTEX = {
  onMat: /* glsl */ `
    attribute vec4 place; // x, z, radius
    attribute vec4 look; // kind, seat, amount
    ${VARYINGS}
    void main() {
      vAt = position.xy;
      vLook = look.xyz;
      vec2 ground = place.xy + vec2(position.x, -position.y) * place.z;
      gl_Position = projectionMatrix * modelViewMatrix * vec4(ground.x, 0.06, ground.y, 1.0);
    }`,
  onScreen: /* glsl */ `
    attribute vec4 place; // x and y from -1 to 1, and half its width and height likewise
    attribute vec4 look; // kind, seat, amount, its turn clockwise
    ${VARYINGS}
    void main() {
      vAt = position.xy;
      vLook = look.xyz;
      vec2 corner = mat2(cos(look.w), -sin(look.w), sin(look.w), cos(look.w)) * position.xy;
      gl_Position = vec4(place.xy + corner * place.zw, 0.0, 1.0);
    }`,
};

const fragmentShader = /* glsl */ `
  ${SAFE_MATH}
  ${definesOf(KINDS)}
  ${VARYINGS}
  uniform sampler2D pictures;
  uniform vec3 colours[${SEATS.length}];
  void main() {
    int kind = int(vLook.x);
    vec3 colour = colours[int(vLook.y)];
    vec2 cell = vec2(vLook.y + 0.5 + 0.5 * vAt.x, ${KINDS.bar}.0 - vLook.x - 0.5 + 0.5 * vAt.y);
    gl_FragColor = texture2D(pictures, cell / vec2(${SEATS.length}.0, ${KINDS.bar}.0));
    if (kind == BAR) {
      bool filled = abs(vAt.y) < 0.6 && vAt.x > -0.93 && vAt.x < mix(-0.93, 0.93, vLook.z);
      gl_FragColor = vec4(filled ? (vLook.z < 0.3 ? vec3(1.0, 0.08, 0.04) : colour) : vec3(0.003), 1.0);
    } else if (kind == GAUGE) {
      float reach = length(vAt), around = fract(angleOf(vAt.x, vAt.y) / 6.2832), dashes = step(0.35, fract(around * 20.0));
      float wound = step(around, vLook.z - 0.0001), rim = 1.0 - smoothstep(0.0, 0.02, abs(reach - 0.9) - mix(0.02, 0.07, wound));
      gl_FragColor = vec4(mix(colour, vec3(1.5, 1.15, 0.3), wound * rim), max(rim * max(dashes, wound), 0.14 * step(reach, 0.9)));
    }
    #include <colorspace_fragment>
  }`;

export function markPictures() {
  const pen = createPen(CELL * SEATS.length, CELL * KINDS.bar);
  for (const [row, draw] of Object.values(PICTURES).entries())
    for (const seat of SEATS.keys())
      stamp(pen, () => draw(pen, seat), [(seat + 0.5) * CELL, (row + 0.5) * CELL, 0, 0.42 * CELL]);
  return Object.assign(new CanvasTexture(pen.canvas), { colorSpace: SRGBColorSpace });
}

/** The players' marks, either flat on the mat or over the whole picture. */
export class MarkQuads extends Quads {
  /**
   * @param {keyof typeof VERTEX} where
   * @param {CanvasTexture} pictures
   */
  constructor(where, pictures) {
    const colours = SEATS.map(({ colour }) => new Color(colour));
    const uniforms = { pictures: { value: pictures }, colours: { value: colours } };
    super(16, { vertexShader: VERTEX[where], fragmentShader, uniforms, depthTest: where === "onMat" });
    this.renderOrder = where === "onMat" ? 0 : 21;
  }

  /**
   * @param {keyof typeof KINDS} kind
   * @param {number} seat
   * @param {number} x
   * @param {number} y on the mat, its z
   * @param {number} width half of it
   * @param {number} height half of it
   */
  mark(kind, seat, x, y, width, height, amount = 0, turn = 0) {
    this.put(x, y, width, height, KINDS[kind], seat, amount, turn);
  }
}
