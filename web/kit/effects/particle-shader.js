// A particle's whole life follows from what it was born with, so the script never touches it again.
import { definesOf, SAFE_MATH } from "../stage/glsl.js";

/** `ring` and `disc` lie flat; the others face the camera. */
export const SHAPES = /** @type {const} */ (["glow", "puff", "chip", "spark", "star", "ring", "disc"]);

const defines = definesOf(Object.fromEntries(SHAPES.map((shape, index) => [shape, index])));

// Without a GPU every branch costs every pixel, so one sum draws all the shapes. It has two ramps, which run
// outwards with the square of the distance from the middle.
const VARYINGS = /* glsl */ `
  varying vec3 vCorner; // z: the light on a puff
  flat varying vec4 vPaint;
  flat varying vec4 vRamps; // the start and the slope of each
  flat varying vec3 vStyle; // how much it covers, and whether it is a star or a puff`;

export const vertexShader = /* glsl */ `
  ${defines}
  ${SAFE_MATH}
  uniform float now;
  attribute vec4 birth; // place, time
  attribute vec4 flight; // velocity, life
  attribute vec4 paint; // colour, opacity
  attribute vec4 body; // first size, last size, gravity, drag
  attribute vec4 look; // shape, glow, spin, floor
  ${VARYINGS}

  void main() {
    float seconds = now - birth.w;
    float age = seconds / flight.w;
    if (!(age >= 0.0 && age < 1.0)) {
      gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
      return;
    }
    int shape = int(look.x);
    float slowed = exp(-body.w * seconds);
    vec3 centre = birth.xyz + flight.xyz * (1.0 - slowed) / body.w;
    centre.y = max(centre.y - 0.5 * body.z * seconds * seconds, look.w);
    float left = 1.0 - age;
    float size = mix(body.y, body.x, left * left * left);
    vec2 corner = position.xy * size;

    if (shape >= RING) centre.xz += corner;
    vec4 seen = modelViewMatrix * vec4(centre, 1.0);
    if (shape == SPARK) {
      vec3 velocity = flight.xyz * slowed - vec3(0.0, body.z * seconds, 0.0);
      vec2 along = unit((mat3(modelViewMatrix) * velocity).xy + 1e-4);
      seen.xy += along * corner.x * 3.0 + vec2(-along.y, along.x) * corner.y * 0.5;
    } else if (shape < RING) {
      float angle = look.z * (seconds + 1.0);
      if (shape == CHIP) corner.y *= cos(angle * 1.7);
      seen.xy += mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * corner;
    }
    gl_Position = projectionMatrix * seen;
    vCorner = vec3(position.xy * 2.0, shape == PUFF ? 1.0 + dot(position.xy, vec2(-0.18, 0.23)) : 1.0);
    vPaint = vec4(toOutput(paint.rgb), paint.a * (1.0 - smoothstep(shape == CHIP ? 0.85 : 0.35, 1.0, age)));
    vStyle = vec3(1.0 - look.y, float(shape == STAR), float(shape == PUFF));
    float hole = mix(0.54, 0.89, age);
    vRamps = shape == CHIP ? vec4(1.0, 0.0, 1.0, 0.0)
      : shape == PUFF ? vec4(3.6, -3.8, 1.0, 0.0)
      : shape == STAR ? vec4(10.0, -10.0, 1.0, 0.0)
      : shape == RING ? vec4(17.0, -17.0, vec2(-hole, 1.0) / (0.94 - hole))
      : vec4(1.0, -1.0, 1.0, -1.0);
  }`;

export const fragmentShader = /* glsl */ `
  ${VARYINGS}

  void main() {
    vec2 roots = sqrt(abs(vCorner.xy));
    float reach = mix(dot(vCorner.xy, vCorner.xy), roots.x + roots.y, vStyle.y);
    vec2 ramps = clamp(vRamps.xz + vRamps.yw * reach, 0.0, 1.0);
    vec3 colour = vPaint.rgb * (vCorner.z - 0.12 * vStyle.z * reach);
    // With premultiplied blending, less alpha for the same colour adds light instead of covering.
    gl_FragColor = vec4(colour, vStyle.x) * (ramps.x * ramps.y * vPaint.a);
  }`;
