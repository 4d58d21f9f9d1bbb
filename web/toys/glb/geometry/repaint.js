import { Color, SRGBColorSpace, Vector2 } from "three";
import { transformOf } from "../read/paint.js";

/** @import { MaterialSpec, Mapping } from "../../figure.js" */

/**
 * Moves a surface's colours from its texture into its vertices. An atlas of thousands of scraps has too
 * many seams to keep, and a triangle across one would show a smear of the whole atlas.
 * @param {import("three").BufferGeometry} geometry
 * @param {Uint32Array} corners
 * @param {MaterialSpec} look
 * @param {Map<number, ImageBitmap>} images
 * @returns {MaterialSpec} one without textures
 */
export function repaint(geometry, corners, look, images) {
  const { map, roughnessMap, emissiveMap } = look.maps;
  const image = map && images.get(map.image);
  if (map && image) tint(geometry, corners, map, image);
  for (const name of Object.keys(geometry.attributes))
    if (name.startsWith("uv")) geometry.deleteAttribute(name);
  return {
    ...look,
    ...(roughnessMap && { roughness: 0.6, metalness: 0 }),
    ...(emissiveMap && { emissive: [0, 0, 0] }),
    maps: {},
  };
}

/**
 * @param {import("three").BufferGeometry} geometry
 * @param {Uint32Array} corners
 * @param {Mapping} mapping
 * @param {ImageBitmap} image
 */
function tint({ attributes }, corners, mapping, image) {
  const { width, height } = image;
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(width, height).getContext("2d")
  );
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, 0, width, height);
  const transform = transformOf(mapping);
  const { color, [`uv${mapping.channel || ""}`]: uv } = attributes;
  const [spot, texel] = [new Vector2(), new Color()];
  const wrapped = (/** @type {number} */ at, /** @type {number} */ size) =>
    Math.min(size - 1, Math.floor((at - Math.floor(at)) * size));

  const done = new Uint8Array(color.count);
  for (const [place, vertex] of corners.entries()) {
    if (done[vertex]) continue;
    done[vertex] = 1;
    // The middle of one of its triangles, since the edge of a scrap is mixed with its neighbour's.
    const first = place - (place % 3);
    spot.set(0, 0);
    for (const corner of corners.subarray(first, first + 3))
      spot.set(spot.x + uv.getX(corner), spot.y + uv.getY(corner));
    spot.divideScalar(3).applyMatrix3(transform);
    const at = 4 * (wrapped(spot.y, height) * width + wrapped(spot.x, width));
    texel.setRGB(data[at] / 255, data[at + 1] / 255, data[at + 2] / 255, SRGBColorSpace);
    for (const [part, value] of [...texel, data[at + 3] / 255].entries())
      color.array[vertex * 4 + part] *= value;
  }
}
