/** A connection that has been silent this long is given up. */
export const STALL_MS = 20_000;

export class DownloadError extends Error {
  /** @param {string} url */
  constructor(url) {
    const file = url.slice(url.lastIndexOf("/") + 1);
    super(`Could not load ${file}`);
    this.file = file;
  }
}

/**
 * A file's bytes, or a `DownloadError`. Unlike `fetch`, it never waits for ever.
 * @param {string} url
 * @param {(count: number) => void} [onBytes] told of each piece as it arrives
 */
export async function download(url, onBytes) {
  const abort = new AbortController();
  let watchdog = setTimeout(() => abort.abort(), STALL_MS);
  try {
    const response = await fetch(url, { signal: abort.signal });
    if (!response.ok) throw new DownloadError(url);
    const watched = new TransformStream({
      transform(piece, stream) {
        clearTimeout(watchdog);
        watchdog = setTimeout(() => abort.abort(), STALL_MS);
        onBytes?.(piece.length);
        stream.enqueue(piece);
      },
    });
    return await new Response(response.body?.pipeThrough(watched)).arrayBuffer();
  } catch {
    throw new DownloadError(url);
  } finally {
    clearTimeout(watchdog);
  }
}
