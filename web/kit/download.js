/** A line that has been silent this long is given up. */
export const STALL_MS = 20_000;

export class DownloadError extends Error {
  /** @param {string} url */
  constructor(url) {
    const file = url.slice(url.lastIndexOf("/") + 1);
    super(`Could not load ${file}`);
    this.file = file;
  }
}

/** @type {Set<AbortController>} */
const underWay = new Set();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let watchdog;

/** One watchdog serves all downloads, since one that only waits its turn behind others has not stalled. */
function heardFromTheLine() {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    for (const download of underWay) download.abort();
  }, STALL_MS);
}

/**
 * A file's bytes, or a `DownloadError`. Unlike `fetch`, it never waits for ever.
 * @param {string} url
 * @param {(count: number) => void} [onBytes] told of each piece as it arrives
 */
export async function download(url, onBytes) {
  const abort = new AbortController();
  underWay.add(abort);
  heardFromTheLine();
  try {
    const response = await fetch(url, { signal: abort.signal });
    if (!response.ok) throw new DownloadError(url);
    const watched = new TransformStream({
      transform(piece, stream) {
        heardFromTheLine();
        onBytes?.(piece.length);
        stream.enqueue(piece);
      },
    });
    return await new Response(response.body?.pipeThrough(watched)).arrayBuffer();
  } catch {
    throw new DownloadError(url);
  } finally {
    underWay.delete(abort);
  }
}
