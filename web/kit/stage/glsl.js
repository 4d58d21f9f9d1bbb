/**
 * Numbers by name, as a shader's constants in capitals.
 * @param {Record<string, number>} numbers
 */
export const definesOf = (numbers) =>
  Object.entries(numbers)
    .map(([name, number]) => `#define ${name.toUpperCase()} ${number}`)
    .join("\n");

/**
 * GLSL leaves `atan(0, 0)` and the direction of a zero vector undefined. Some GPUs give NaN, which bloom
 * spreads into a black square. Shaders use these in their place.
 */
export const SAFE_MATH = /* glsl */ `
  float angleOf(float y, float x) { return atan(y, x == 0.0 ? 1e-12 : x); }
  vec2 unit(vec2 v) { return v * inversesqrt(max(dot(v, v), 1e-12)); }
  vec3 unit(vec3 v) { return v * inversesqrt(max(dot(v, v), 1e-12)); }`;
