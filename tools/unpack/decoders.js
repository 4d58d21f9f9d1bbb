// The page's Draco and Basis decoders, which three's loaders can run only in a browser's workers.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { compileFunction } from "node:vm";
import { FileRefusal } from "../../web/toys/refusal.js";

/** @import { Gltf } from "../../web/toys/glb/read/container.js" */

const DRACO = "KHR_draco_mesh_compression";
/** Draco's name for each of glTF's component types, and its size. */
const COMPONENTS = {
  5120: ["DT_INT8", 1],
  5121: ["DT_UINT8", 1],
  5122: ["DT_INT16", 2],
  5123: ["DT_UINT16", 2],
  5125: ["DT_UINT32", 4],
  5126: ["DT_FLOAT32", 4],
};
const UINT = 5125;
const RGBA32 = 13;

const require = createRequire(import.meta.url);

/**
 * Starts one of three's Emscripten scripts, which are CommonJS in a package of ES modules.
 * @param {string} script
 * @param {string} wasm
 * @returns {Promise<any>}
 */
function started(script, wasm) {
  const [code, binary] = [script, wasm].map((name) => require.resolve(`three/addons/libs/${name}`));
  const module = { exports: /** @type {any} */ ({}) };
  const run = compileFunction(readFileSync(code, "utf8"), ["module", "exports", "require", "__dirname"]);
  run(module, module.exports, require, dirname(code));
  return module.exports({ wasmBinary: readFileSync(binary) });
}

/** @param {ArrayBuffer} bytes */
export async function decodeKtx2(bytes) {
  const basis = await started("basis/basis_transcoder.js", "basis/basis_transcoder.wasm");
  basis.initializeBasis();
  const file = new basis.KTX2File(new Uint8Array(bytes));
  if (!file.isValid() || !file.startTranscoding()) throw new FileRefusal("texture");
  const pixels = new Uint8Array(file.getImageTranscodedSizeInBytes(0, 0, 0, RGBA32));
  if (!file.transcodeImage(pixels, 0, 0, 0, RGBA32, 0, -1, -1)) throw new FileRefusal("texture");
  return { width: file.getWidth(), height: file.getHeight(), pixels };
}

/**
 * Gives each Draco primitive plain accessors, in buffers that it adds.
 * @param {Gltf} json
 * @param {ArrayBuffer[]} buffers
 */
export async function decodeDraco(json, buffers) {
  if (!json.extensionsUsed?.includes(DRACO)) return;
  const draco = await started("draco/gltf/draco_wasm_wrapper.js", "draco/gltf/draco_decoder.wasm");
  const decoder = new draco.Decoder();

  /** @type {(accessor: Gltf, byteLength: number, write: (at: number) => boolean) => number} */
  function add(accessor, byteLength, write) {
    const at = draco._malloc(byteLength);
    if (!write(at)) throw new FileRefusal("damaged");
    const data = draco.HEAPU8.slice(at, at + byteLength);
    draco._free(at);
    const buffer = json.buffers.push({ byteLength }) - 1;
    buffers[buffer] = data.buffer;
    const bufferView = json.bufferViews.push({ buffer, byteLength }) - 1;
    return json.accessors.push({ ...accessor, bufferView, byteOffset: 0 }) - 1;
  }

  for (const primitive of json.meshes.flatMap((/** @type {Gltf} */ { primitives }) => primitives)) {
    const packed = primitive.extensions?.[DRACO];
    if (!packed) continue;
    const { buffer, byteOffset = 0, byteLength } = json.bufferViews[packed.bufferView];
    const mesh = new draco.Mesh();
    const stream = new Int8Array(buffers[buffer], byteOffset, byteLength);
    if (!decoder.DecodeArrayToMesh(stream, byteLength, mesh).ok()) throw new FileRefusal("damaged");
    const [count, corners] = [mesh.num_points(), 3 * mesh.num_faces()];
    for (const [name, id] of Object.entries(packed.attributes)) {
      const accessor = json.accessors[primitive.attributes[name]];
      const attribute = decoder.GetAttributeByUniqueId(mesh, id);
      const [type, size] = Reflect.get(COMPONENTS, accessor.componentType);
      const length = count * attribute.num_components() * size;
      primitive.attributes[name] = add({ ...accessor, count }, length, (at) =>
        decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, draco[type], length, at),
      );
    }
    primitive.indices = add({ type: "SCALAR", componentType: UINT, count: corners }, 4 * corners, (at) =>
      decoder.GetTrianglesUInt32Array(mesh, 4 * corners, at),
    );
    draco.destroy(mesh);
    delete primitive.extensions[DRACO];
  }
  for (const list of ["extensionsUsed", "extensionsRequired"]) {
    json[list] = json[list]?.filter((/** @type {string} */ name) => name !== DRACO);
  }
}
