import { unpack } from "./container.js";
import { findImages } from "./images.js";
import { inspect } from "./inspect.js";
import { paintOf } from "./paint.js";

/**
 * All that can be known of a GLB before anything is decoded. Throws a `FileRefusal` if it is past a limit.
 * @param {ArrayBuffer} bytes
 */
export function openGlb(bytes) {
  const { json, buffers } = unpack(bytes);
  const { roots, materials, triangles } = inspect(json);
  const paints = new Map(materials.map((index) => [index, paintOf(json, index)]));
  return { json, buffers, roots, triangles, paints, images: findImages(json, buffers, [...paints.values()]) };
}
