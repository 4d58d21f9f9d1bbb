// Keeps a bot from using up the device. Storage and the network are denied by the frame, not here.
import { MEMORY_BYTES } from "../limits.js";

const PAGE_BYTES = 1 << 16;
const READ_ONLY_FILE_SYSTEM = 69;

/** Past the limit, Python raises MemoryError. */
export function limitMemory() {
  const memory = { refused: false };
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    memory.refused = this.buffer.byteLength + pages * PAGE_BYTES > MEMORY_BYTES;
    if (memory.refused) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
  return memory;
}

/** @param {import("pyodide").PyodideInterface} pyodide */
export function confine({ FS }) {
  // Files lie outside Python's memory, and so outside its limit.
  const refuse = () => {
    throw new FS.ErrnoError(READ_ONLY_FILE_SYSTEM);
  };
  Object.assign(FS, { mknod: refuse, write: refuse, doTruncate: refuse });
  Object.assign(globalThis, { Worker: undefined, postMessage: undefined });
}
