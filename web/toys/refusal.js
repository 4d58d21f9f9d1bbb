/** The most that a file may hold. All but `seconds` are checked before anything is decoded. */
export const LIMITS = {
  bytes: 15 * 2 ** 20,
  triangles: 2_000_000,
  imagePixels: 8192 ** 2,
  pixels: 4 * 8192 ** 2,
  depth: 128,
  parts: 20_000,
  materials: 500,
  unpackedBytes: 256 * 2 ** 20,
  seconds: 120,
};

/** The most that a picture may hold. */
export const PICTURE_LIMITS = { bytes: 40 * 2 ** 20, megapixels: 64 };

/** Why a file cannot be used. Its words are under `refused.<reason>`. */
export class FileRefusal extends Error {
  /**
   * @param {string} reason
   * @param {Record<string, string | number>} [values] fill the gaps in its words
   */
  constructor(reason, values = {}) {
    super(reason);
    this.reason = reason;
    this.values = values;
  }
}

/**
 * Any other error counts as damage, since a file that breaks its format can trip any line of a decoder.
 * It is plain data, because an error loses its fields on the way out of a worker.
 * @param {unknown} error
 */
export function refusalIn(error) {
  const { reason, values } = error instanceof FileRefusal ? error : new FileRefusal("damaged");
  return { reason, values };
}

/**
 * Rounded up, so that a size past a limit never reads as the limit.
 * @param {number} bytes
 */
export const megabytes = (bytes) => Math.ceil((bytes / 2 ** 20) * 10) / 10;

/**
 * Code that does not arrive is no fault of the file's.
 * @template Code
 * @param {Promise<Code>} code
 */
export const orOffline = (code) => code.catch(() => Promise.reject(new FileRefusal("offline")));
