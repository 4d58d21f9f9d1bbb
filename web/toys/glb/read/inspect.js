// Weighs a file by its JSON alone, before anything is decoded.
import { FileRefusal, LIMITS, megabytes } from "../../refusal.js";

/** @import { Gltf } from "./container.js" */

// Lights are left out of the game, and the finer material layers are drawn as plain paint.
const UNDERSTOOD = new RegExp(
  `^(${[
    "KHR_(draco_mesh_compression|mesh_quantization|texture_basisu|texture_transform|lights_punctual)",
    "(EXT|KHR)_meshopt_compression",
    "EXT_(mesh_gpu_instancing|texture_webp|texture_avif)",
    "KHR_materials_(unlit|pbrSpecularGlossiness|emissive_strength|transmission|volume|ior|specular)",
    "KHR_materials_(clearcoat|sheen|iridescence|anisotropy|dispersion|variants)",
  ].join("|")})$`,
);
const TRIANGLES = 4;

/**
 * @param {Gltf} json
 * @returns {{roots: number[], materials: number[], triangles: number}} the scene to show, and its materials (-1 for none)
 */
export function inspect(json) {
  const { nodes = [], extensionsRequired = [] } = json;
  const unknown = extensionsRequired.find((/** @type {string} */ name) => !UNDERSTOOD.test(name));
  if (unknown !== undefined) throw new FileRefusal("extension", { name: unknown });
  checkLimit("parts", nodes.length);
  const parents = parentsOf(nodes);
  const tops = [...nodes.keys()].filter((index) => !parents.has(index));
  const scenes = [json.scenes?.[json.scene ?? 0], ...(json.scenes ?? [{ nodes: tops }])];

  for (const scene of scenes) {
    const roots = [...new Set(scene?.nodes ?? [])].filter((index) => !parents.has(index));
    const { triangles, parts, materials } = countScene(json, roots);
    if (triangles === 0) continue;
    checkLimit("triangles", Math.ceil(triangles));
    checkLimit("parts", parts);
    checkLimit("materials", materials.size);
    const unpacked = unpackedBytes(json);
    if (unpacked > LIMITS.unpackedBytes) {
      throw new FileRefusal("unpacked", { size: megabytes(unpacked), most: megabytes(LIMITS.unpackedBytes) });
    }
    return { roots, materials: [...materials], triangles };
  }
  throw new FileRefusal("nothing");
}

/**
 * @param {"triangles" | "parts" | "materials" | "depth"} limit
 * @param {number} count
 */
export function checkLimit(limit, count) {
  if (count > LIMITS[limit]) throw new FileRefusal(limit, { count, most: LIMITS[limit] });
}

/**
 * Makes sure that the nodes form trees, none too deep.
 * @param {Gltf[]} nodes
 */
function parentsOf(nodes) {
  /** @type {Map<number, number>} */
  const parents = new Map();
  for (const [parent, { children = [] }] of nodes.entries()) {
    for (const child of children) {
      if (parents.has(whole(child))) throw new FileRefusal("damaged");
      parents.set(child, parent);
    }
  }
  for (const leaf of parents.keys()) {
    let depth = 1;
    for (let node = parents.get(leaf); node !== undefined; node = parents.get(node)) {
      if (node === leaf) throw new FileRefusal("damaged");
      checkLimit("depth", ++depth);
    }
  }
  return parents;
}

/**
 * Counts what a scene draws, every copy included. A point or a line counts as a triangle.
 * @param {Gltf} json
 * @param {number[]} roots
 */
function countScene({ nodes, meshes, accessors }, roots) {
  const load = { triangles: 0, parts: 0, materials: new Set() };
  const count = (/** @type {any} */ index) => (index === undefined ? 0 : whole(accessors[index].count));
  const queue = roots.map(whole);
  for (const index of queue) {
    const { mesh, children = [], extensions } = nodes[index];
    queue.push(...children);
    if (mesh === undefined) continue;
    const instancing = Object.values(extensions?.EXT_mesh_gpu_instancing?.attributes ?? {});
    const copies = Math.max(1, ...instancing.map(count));
    for (const { attributes, indices, mode = TRIANGLES, material = -1 } of meshes[mesh].primitives) {
      const vertices = count(attributes.POSITION);
      if (vertices === 0) continue;
      load.triangles += (copies * Math.max(count(indices), vertices)) / (mode === TRIANGLES ? 3 : 1);
      load.parts += copies;
      load.materials.add(material);
    }
    if (load.parts > LIMITS.parts) break;
  }
  return load;
}

/**
 * A few bytes of meshopt or of a sparse accessor can claim any amount of memory.
 * @param {Gltf} json
 */
function unpackedBytes({ accessors = [], bufferViews = [] }) {
  let [declared, viewed] = [0, 0];
  for (const { count, type } of accessors) {
    const side = Number(type.at(-1)) || 1;
    declared += whole(count) * (type.startsWith("MAT") ? side * side : side) * 4;
  }
  for (const { byteLength, extensions } of bufferViews) {
    const packed = extensions?.EXT_meshopt_compression ?? extensions?.KHR_meshopt_compression;
    viewed += packed ? whole(packed.count) * whole(packed.byteStride) : whole(byteLength);
  }
  return Math.max(declared, viewed);
}

/** @param {number} value */
function whole(value) {
  if (!Number.isInteger(value) || value < 0) throw new FileRefusal("damaged");
  return value;
}
