const WANTED_SAMPLES = 4;

/**
 * What a GPU can do with half-float targets, which High needs for its scene, bloom, reflections and room light.
 * WebGL 2 promises neither to draw into them nor to antialias them, and three.js tries without asking.
 * @param {WebGL2RenderingContext} context
 */
export function halfFloatSupport(context) {
  const drawable = Boolean(
    context.getExtension("EXT_color_buffer_float") ?? context.getExtension("EXT_color_buffer_half_float"),
  );
  /** @type {Int32Array | null} */
  const counts = drawable
    ? context.getInternalformatParameter(context.RENDERBUFFER, context.RGBA16F, context.SAMPLES)
    : null;
  return { drawable, samples: Math.min(WANTED_SAMPLES, Math.max(0, ...(counts ?? []))) };
}
