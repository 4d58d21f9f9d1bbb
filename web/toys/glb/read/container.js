import { FileRefusal } from "../../refusal.js";

/** @typedef {any} Gltf a file's JSON, which nobody has vouched for */

const FIRST_CHUNK = 12;
const CHUNK_HEADER = 8;

/**
 * Splits a GLB into its JSON and its buffers. Nothing that lies outside it is ever asked for.
 * @param {ArrayBuffer} bytes
 * @returns {{json: Gltf, buffers: ArrayBuffer[]}}
 */
export function unpack(bytes) {
  const text = chunkAt(bytes, FIRST_CHUNK);
  const json = JSON.parse(new TextDecoder().decode(text));
  const { buffers = [], images = [], asset } = json;
  if (String(asset.version).startsWith("1")) throw new FileRefusal("gltf1");
  for (const { uri } of [...buffers, ...images]) {
    if (uri !== undefined && !uri.startsWith("data:")) throw new FileRefusal("external", { name: uri });
  }
  // Only the first buffer can be the binary chunk. A later one without data is meshopt's placeholder.
  const contents = buffers.map((/** @type {Gltf} */ { uri }, /** @type {number} */ index) => {
    if (uri) return embedded(uri);
    return index === 0 ? chunkAt(bytes, FIRST_CHUNK + CHUNK_HEADER + text.byteLength) : new ArrayBuffer(0);
  });
  return { json, buffers: contents };
}

/**
 * Decoded here, because strict hosts block fetching it.
 * @param {string} uri a data URI, which glTF has in base64
 */
export function embedded(uri) {
  const text = atob(uri.slice(uri.indexOf(",") + 1));
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index)).buffer;
}

/**
 * @param {ArrayBuffer} bytes
 * @param {number} offset
 */
function chunkAt(bytes, offset) {
  const start = offset + CHUNK_HEADER;
  const end = start > bytes.byteLength ? start : start + new DataView(bytes).getUint32(offset, true);
  if (end > bytes.byteLength) throw new FileRefusal("cutShort");
  return bytes.slice(start, end);
}
