import { CanvasTexture, DoubleSide, PlaneGeometry, SRGBColorSpace } from "three";
import { Quads } from "../../../kit/effects/quads.js";
import { SAFE_MATH } from "../../../kit/stage/glsl.js";
import { el } from "../../../kit/ui/dom.js";
import { MOST_TANKS } from "../../catalogue.js";
import { colours } from "../../scene/sky/daylight.js";
import { direction } from "../../scene/space.js";
import { COATS } from "../../scene/tanks/tank.js";
import { COLOURS, FLAGS } from "../emblems.js";

/** A wreck shows the last of these. */
const CLOTHS = [...COLOURS.map((colour) => [COATS[colour], FLAGS[colour]]), ["#ffffff", ""]];
/** In pixels: one flag on its pole. */
const CELL = { width: 96, height: 128 };
/** In metres: the pole's height, and its foot on the hull. */
const POLE = { height: 7.6, behind: 3, above: 2 };

const vertexShader = /* glsl */ `
  ${SAFE_MATH}
  attribute vec4 place; // the pole's foot, and its height
  attribute vec4 look; // which cloth, the time, and 1 or -1 for the side to which it blows
  varying vec3 vSpot;
  void main() {
    vec3 towards = unit(cameraPosition - place.xyz);
    vec3 right = vec3(viewMatrix[0][0], viewMatrix[1][0], viewMatrix[2][0]);
    // It leans back from a camera overhead, which would see only its edge.
    vec3 up = unit(vec3(0.0, 1.0, 0.0) + cross(towards, right));
    float wave = position.x * 7.0 - look.y * 6.0;
    vec3 point = right * (position.x - 0.06) * 0.75 * look.z + up * (position.y + 0.05 * position.x * sin(wave));
    vSpot = vec3((position.x + look.x) / ${CLOTHS.length}.0, position.y, 0.95 + 0.2 * position.x * cos(wave));
    gl_Position = projectionMatrix * viewMatrix * vec4(place.xyz + point * place.w, 1.0);
  }`;

const fragmentShader = /* glsl */ `
  uniform sampler2D cloths;
  uniform vec3 onModels;
  varying vec3 vSpot;
  void main() {
    vec4 cloth = texture2D(cloths, vSpot.xy);
    if (cloth.a < 0.5) discard;
    gl_FragColor = vec4(cloth.rgb * onModels * vSpot.z, 1.0);
    #include <colorspace_fragment>
  }`;

function paintCloths() {
  const canvas = el("canvas", { width: CELL.width * CLOTHS.length, height: CELL.height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {(colour: string, path: string) => void} */
  const paint = (colour, path) => {
    pen.fillStyle = colour;
    pen.fill(new Path2D(path));
  };
  for (const [index, [colour, emblem]] of CLOTHS.entries()) {
    pen.setTransform(1, 0, 0, 1, index * CELL.width, 0);
    paint("#fff6e0", "M6 6h88L76 36l18 30H6z");
    paint(colour, "M6 10h81L71 36l16 26H6z");
    paint("#0f3b42", "M3 2h6v126H3z");
    pen.transform(1.8, 0, 0, 1.8, 18, 14.5);
    paint("#ffffff", emblem);
  }
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
}

/** Each tank flies its seat's flag, and a wreck a white one. */
export class Flags extends Quads {
  #time = 0;

  constructor() {
    const uniforms = { ...colours, cloths: { value: paintCloths() } };
    super(
      MOST_TANKS,
      { vertexShader, fragmentShader, uniforms, side: DoubleSide, transparent: false, depthWrite: true },
      new PlaneGeometry(1, 1, 8, 1).translate(0.5, 0.5, 0),
    );
  }

  /**
   * @param {import("../../catalogue.js").Stance[]} tanks
   * @param {import("../../scene/tanks/tank.js").TankFigure[]} figures
   * @param {number} side 1 if the wind blows to the right of the picture, or else -1
   * @param {number} seconds
   */
  draw(tanks, figures, side, seconds) {
    this.#time += seconds;
    this.begin();
    for (const [seat, { colour, fate }] of tanks.entries()) {
      if (fate === "drowned") continue;
      const { place, heading } = figures[seat];
      const { x, y, z } = direction(heading).multiplyScalar(-POLE.behind).add(place);
      const cloth = fate ? CLOTHS.length - 1 : COLOURS.indexOf(colour);
      this.put(x, y + POLE.above, z, POLE.height, cloth, this.#time + seat, side);
    }
  }
}
