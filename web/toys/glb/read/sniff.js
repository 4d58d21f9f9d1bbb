import { FileRefusal, LIMITS, megabytes } from "../../refusal.js";

const HEADER_BYTES = 12;
const SNIFFED_BYTES = 4096;

/** What people export by mistake, by how it begins. */
const MISTAKES = {
  zip: /^PK/,
  fbx: /^(Kaydara FBX|; FBX)/,
  gltf: /^\s*\{\s*"(asset|accessors|scenes?|nodes|meshes|buffers|extensions\w+)"/,
  obj: /^(mtllib |v +-?\d)/m,
};

/**
 * A whole GLB's bytes. Anything else is refused from its first few, whatever it is called.
 * @param {Blob} file
 * @param {number} [most] bytes
 */
export async function readGlb(file, most = LIMITS.bytes) {
  if (file.size === 0) throw new FileRefusal("empty");
  const head = await read(file.slice(0, SNIFFED_BYTES));
  const text = new TextDecoder().decode(head);
  if (!text.startsWith("glTF")) {
    throw new FileRefusal(Object.entries(MISTAKES).find(([, mark]) => mark.test(text))?.[0] ?? "notGlb");
  }
  if (file.size < HEADER_BYTES) throw new FileRefusal("cutShort");
  const header = new DataView(head);
  if (header.getUint32(4, true) === 1) throw new FileRefusal("gltf1");
  if (file.size > most) {
    throw new FileRefusal("tooLarge", { size: megabytes(file.size), most: megabytes(most) });
  }
  if (header.getUint32(8, true) > file.size) throw new FileRefusal("cutShort");
  return read(file);
}

/** @param {Blob} blob which may be a dropped folder, or a file that has since gone */
const read = (blob) => blob.arrayBuffer().catch(() => Promise.reject(new FileRefusal("unreadable")));
