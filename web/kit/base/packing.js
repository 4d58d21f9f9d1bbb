// Compression and Base64, for what travels in files and links.

/** Deflate makes at most about a thousand bytes of one. */
const MOST_GROWTH = 1000;

/**
 * @param {Blob} plain
 * @param {CompressionFormat} [format]
 */
export const compress = (plain, format = "gzip") =>
  new Response(plain.stream().pipeThrough(new CompressionStream(format))).blob();

/**
 * Rejects with a RangeError as soon as it is past `most` bytes, and with another error if it is damaged.
 * @param {Blob} packed
 * @param {number} most
 * @param {CompressionFormat} [format]
 */
export async function decompress(packed, most, format = "gzip") {
  // A browser unpacks all of a piece at once, so no piece may be able to grow far past the limit.
  const step = Math.ceil(most / MOST_GROWTH);
  let [read, size] = [0, 0];
  const pieces = new ReadableStream({
    async pull(stream) {
      if (read >= packed.size) return stream.close();
      read += step;
      stream.enqueue(new Uint8Array(await packed.slice(read - step, read).arrayBuffer()));
    },
  });
  const limit = new TransformStream({
    transform(piece, stream) {
      size += piece.length;
      if (size > most) throw new RangeError();
      stream.enqueue(piece);
    },
  });
  return new Response(pieces.pipeThrough(new DecompressionStream(format)).pipeThrough(limit))
    .blob()
    .catch((error) =>
      Promise.reject(size > most ? new RangeError() : new Error("damaged", { cause: error })),
    );
}

/**
 * In the URL-safe alphabet, without padding.
 * @param {Blob} bytes
 */
export async function toBase64(bytes) {
  const binary = Array.from(new Uint8Array(await bytes.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return btoa(binary.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Throws if it is not Base64.
 * @param {string} text
 */
export function fromBase64(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
}
