// Decodes and simplifies a model with gltfpack, which keeps its textures' seams, its skins and its clips.
import { pack } from "gltfpack";
import { unpack } from "../../web/toys/glb/read/container.js";

/** @import { Gltf } from "../../web/toys/glb/read/container.js" */

/** @typedef {{json: Gltf, buffers: ArrayBuffer[]}} Glb */

const OPTIONS = ["-i", "in.gltf", "-o", "out.glb", "-noq", "-km", "-kv", "-ac", "-gn", "40"];

/**
 * In one buffer of plain numbers, with a share of its triangles.
 * @param {Glb} source
 * @returns {Promise<Glb>}
 */
export async function repacked({ json, buffers }, share = 1) {
  const input = {
    ...json,
    // Materials go through under their numbers, so that the source's own can be found again.
    materials: json.materials?.map((/** @type {Gltf} */ material, /** @type {number} */ index) => ({
      ...material,
      name: String(index),
    })),
    buffers: json.buffers.map((/** @type {Gltf} */ buffer, /** @type {number} */ index) =>
      buffers[index].byteLength ? { ...buffer, uri: String(index) } : buffer,
    ),
  };
  let output = new Uint8Array();
  await pack([...OPTIONS, ...(share < 1 ? ["-si", String(share), "-se", "0.05", "-sp"] : [])], {
    read: (path) =>
      path === "in.gltf" ? Buffer.from(JSON.stringify(input)) : new Uint8Array(buffers[Number(path)]),
    write(_, bytes) {
      output = bytes.slice();
    },
  });
  return unpack(output.buffer);
}

/**
 * The number that a repacked model's material had in the source. -1 is none.
 * @param {Gltf} json
 */
export const sourceMaterial = (json, index = -1) => (index === -1 ? -1 : Number(json.materials[index].name));
