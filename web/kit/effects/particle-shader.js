// A particle's whole life follows from what it was born with, so the script never touches it again.
import { definesOf, SAFE_MATH } from "../stage/glsl.js";

/** `ring` and `disc` lie flat; the others face the camera. */
export const SHAPES = /** @type {const} */ (["glow", "puff", "chip", "spark", "star", "ring", "disc"]);

const defines = definesOf(Object.fromEntries(SHAPES.map((shape, index) => [shape, index])));

export const vertexShader = /* glsl */ `
  ${defines}
  ${SAFE_MATH}
  uniform float now;
  attribute vec4 birth; // place, time
  attribute vec4 flight; // velocity, life
  attribute vec4 paint; // colour, opacity
  attribute vec4 body; // first size, last size, gravity, drag
  attribute vec4 look; // shape, glow, spin, floor
  varying vec2 vCorner;
  varying vec4 vPaint;
  varying vec2 vGlowAndAge;
  flat varying int vShape;

  void main() {
    float seconds = now - birth.w;
    float age = seconds / flight.w;
    if (!(age >= 0.0 && age < 1.0)) {
      gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
      return;
    }
    vShape = int(look.x);
    float slowed = exp(-body.w * seconds);
    vec3 centre = birth.xyz + flight.xyz * (1.0 - slowed) / body.w;
    centre.y = max(centre.y - 0.5 * body.z * seconds * seconds, look.w);
    float left = 1.0 - age;
    float size = mix(body.y, body.x, left * left * left);
    vec2 corner = position.xy * size;

    if (vShape >= RING) centre.xz += corner;
    vec4 seen = modelViewMatrix * vec4(centre, 1.0);
    if (vShape == SPARK) {
      vec3 velocity = flight.xyz * slowed - vec3(0.0, body.z * seconds, 0.0);
      vec2 along = unit((mat3(modelViewMatrix) * velocity).xy + 1e-4);
      seen.xy += along * corner.x * 3.0 + vec2(-along.y, along.x) * corner.y * 0.5;
    } else if (vShape < RING) {
      float angle = look.z * (seconds + 1.0);
      if (vShape == CHIP) corner.y *= cos(angle * 1.7);
      seen.xy += mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * corner;
    }
    gl_Position = projectionMatrix * seen;
    vCorner = position.xy * 2.0;
    vPaint = vec4(toOutput(paint.rgb), paint.a * (1.0 - smoothstep(vShape == CHIP ? 0.85 : 0.35, 1.0, age)));
    vGlowAndAge = vec2(look.y, age);
  }`;

export const fragmentShader = /* glsl */ `
  ${defines}
  varying vec2 vCorner;
  varying vec4 vPaint;
  varying vec2 vGlowAndAge;
  flat varying int vShape;

  void main() {
    float reach = length(vCorner);
    float soft = max(1.0 - reach * reach, 0.0);
    vec3 colour = vPaint.rgb;
    float cover = 1.0;
    if (vShape == GLOW || vShape == SPARK || vShape == DISC) cover = soft * soft;
    else if (vShape == PUFF) {
      cover = 1.0 - smoothstep(0.82, 1.0, reach);
      colour *= 1.06 - 0.2 * length(vCorner - vec2(-0.35, 0.45));
    } else if (vShape == STAR) cover = 1.0 - smoothstep(0.9, 1.0, sqrt(abs(vCorner.x)) + sqrt(abs(vCorner.y)));
    else if (vShape == RING) {
      cover = smoothstep(mix(0.7, 0.94, vGlowAndAge.y), 0.97, reach) * (1.0 - smoothstep(0.97, 1.0, reach));
    }
    gl_FragColor = vec4(colour, cover * vPaint.a);
    // With premultiplied blending, less alpha for the same colour adds light instead of covering.
    gl_FragColor = vec4(gl_FragColor.rgb, 1.0 - vGlowAndAge.x) * gl_FragColor.a;
  }`;
