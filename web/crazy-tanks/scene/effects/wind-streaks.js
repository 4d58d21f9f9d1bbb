import { DoubleSide, PlaneGeometry } from "three";
import { Quads } from "../../../kit/effects/quads.js";
import { SAFE_MATH } from "../../../kit/stage/glsl.js";
import { GALE } from "../space.js";

const MOST = 30;

const vertexShader = /* glsl */ `
  ${SAFE_MATH}
  attribute vec4 place; // x, y, z, half its length
  attribute vec4 look; // the way it blows, its phase, its opacity
  varying vec3 vShape;
  void main() {
    vec3 way = vec3(look.x, 0.0, look.y);
    vec3 point = place.xyz + way * position.x * place.w;
    point.y += sin(position.x * 2.2 + look.z) * place.w * 0.07;
    vec3 toEye = cameraPosition - point;
    point += unit(cross(way, toEye)) * position.y * length(toEye) * 0.002;
    vShape = vec3(position.xy, look.w);
    gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
  }`;

// Brightest at the head, so that even a still picture shows which way it goes.
const fragmentShader = /* glsl */ `
  varying vec3 vShape;
  void main() {
    float along = (vShape.x * 0.5 + 0.5) * (1.0 - smoothstep(0.9, 1.0, vShape.x));
    gl_FragColor = vec4(vec3(1.0), along * (1.0 - vShape.y * vShape.y) * vShape.z);
  }`;

/** Wisps that drift with the wind around whatever the camera looks at. */
export class WindStreaks extends Quads {
  #wisps = Array.from({ length: MOST }, (_, index) => ({ x: 0, y: 0, z: 0, age: index / MOST }));

  constructor() {
    super(
      MOST,
      { vertexShader, fragmentShader, side: DoubleSide, forceSinglePass: true },
      new PlaneGeometry(2, 2, 10),
    );
    this.renderOrder = 3;
  }

  /**
   * @param {number} seconds
   * @param {{x: number, z: number, speed: number}} wind
   * @param {import("../camera/camera.js").Camera} camera
   */
  draw(seconds, { x, z, speed }, { subject, distance }) {
    const strength = speed / GALE;
    const scale = 20 + distance * 0.55;
    this.begin();
    for (const [index, wisp] of this.#wisps.slice(0, Math.ceil(MOST * Math.sqrt(strength))).entries()) {
      wisp.age += seconds * 0.4;
      if (wisp.age >= 1 || wisp.y === 0) {
        const around = () => (Math.random() * 2 - 1) * scale;
        Object.assign(wisp, {
          x: subject.x + around(),
          y: 14 + Math.random() * scale * 0.3,
          z: subject.z + around(),
          age: wisp.age % 1,
        });
      }
      wisp.x += x * seconds * scale * 0.035;
      wisp.z += z * seconds * scale * 0.035;
      this.put(
        wisp.x,
        wisp.y,
        wisp.z,
        scale * (0.05 + 0.11 * strength),
        x / speed,
        z / speed,
        index + wisp.age * 7,
        Math.sin(wisp.age * Math.PI) * 0.85,
      );
    }
  }
}
