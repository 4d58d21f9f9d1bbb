import { BackSide, CanvasTexture, CylinderGeometry, LinearFilter, MathUtils, RepeatWrapping } from "three";
import { glslColour as colour, HORIZON, landscape } from "./daylight.js";

/** How far off the sky stands, and the sea ends. */
export const WORLD_RADIUS = 6000;
const [WIDTH, HEIGHT] = [2048, 512];
const CLOUDS = 13;

const vertexShader = /* glsl */ `
  varying vec2 vUv;
  void main() {
    vUv = vec2(uv.x * 3.0 + time * 0.0015, position.y / ${WORLD_RADIUS / 2}.0);
    stand(position);
  }`;

const fragmentShader = /* glsl */ `
  uniform sampler2D panorama;
  varying vec2 vUv;
  void main() {
    vec3 air = textureLod(panorama, vUv, 0.0).rgb;
    if (dusk > 0.0) {
      vec3 evening = mix(mix(horizon, ${colour("#ff8f8a")}, ramp(0.0, 0.25, vUv.y)), ${colour("#6a62b8")}, ramp(0.2, 0.9, vUv.y));
      float sun = dot(unit(vWorld), SETTING_SUN);
      evening = mix(evening, ${colour("#fff3c0")}, 0.45 * ramp(0.95, 1.0, sun));
      evening = mix(evening, air * ${colour("#ffd0b0")}, ramp(0.8, 0.9, air.r) * ramp(0.02, 0.14, vUv.y));
      air = mix(air, evening, dusk);
      air = mix(air, ${colour("#fff0b8")}, ramp(0.998, 0.9982, sun) * ramp(0.2, 0.5, dusk));
    }
    paint(air, 1.0);
  }`;

export function sky() {
  const wall = new CylinderGeometry(0, WORLD_RADIUS, 4 * WORLD_RADIUS, 32, 10, true);
  wall.translate(0, 2 * WORLD_RADIUS - 10, 0);
  const uniforms = { panorama: { value: panorama() } };
  const mesh = landscape(
    { high: wall, low: wall },
    { vertexShader, fragmentShader, uniforms, side: BackSide },
  );
  // After the land, which then spares it some pixels.
  mesh.renderOrder = 1;
  return mesh;
}

function panorama() {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {(top: number, bottom: number, stops: string[]) => CanvasGradient} */
  const fade = (top, bottom, stops) => {
    const gradient = pen.createLinearGradient(0, top, 0, bottom);
    for (const [index, stop] of stops.entries()) gradient.addColorStop(index / (stops.length - 1), stop);
    return gradient;
  };
  pen.fillStyle = fade(0, HEIGHT, ["#3fa5ea", "#52b4ef", "#6cc6f3", "#98dcf5", HORIZON]);
  pen.fillRect(0, 0, WIDTH, HEIGHT);

  MathUtils.seededRandom(12);
  const random = MathUtils.seededRandom;
  for (let cloud = 0; cloud < CLOUDS; cloud++) {
    const lift = [0.02, 0.3, 0.08, 0.5, 0.16][cloud % 5] + 0.04 * random();
    const [middle, base] = [((cloud + 0.5) / CLOUDS) * (WIDTH - 160) + 80, HEIGHT * (0.98 - lift)];
    const size = 20 + 26 * random();
    pen.fillStyle = fade(base - 1.7 * size, base, ["#ffffff", "#fffdf6", "#f3f9fb", "#d5edf7"]);
    pen.beginPath();
    for (let along = -1; along <= 1; along += 0.25) {
      const radius = size * (0.2 + (1 - Math.abs(along)) * (0.3 + 0.5 * random()));
      pen.roundRect(middle + along * size * 2.3 - radius, base - 2 * radius, 2 * radius, 2 * radius, radius);
    }
    pen.roundRect(middle - 2.6 * size, base - 0.36 * size, 5.2 * size, 0.36 * size, size);
    pen.fill();
  }
  pen.fillStyle = fade(HEIGHT * 0.86, HEIGHT, [`${HORIZON}00`, HORIZON]);
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  return Object.assign(new CanvasTexture(canvas), {
    wrapS: RepeatWrapping,
    minFilter: LinearFilter,
    generateMipmaps: false,
  });
}
