import { wasBlocked } from "./policy.js";

/** A line that has been silent this long is given up. */
export const STALL_MS = 20_000;

/** Only its `name` and `message` leave a worker, so those are the cause and the file. */
export class DownloadError extends Error {
  /**
   * @param {string} url
   * @param {"ConnectionError" | "HostError" | "PolicyError"} [name]
   */
  constructor(url, name = "ConnectionError") {
    super(url.slice(url.lastIndexOf("/") + 1));
    this.name = name;
    this.file = this.message;
  }
}

/**
 * Many hosts answer for a missing file with a page, and call that a success.
 * @param {Response} response
 */
export const isPage = (response) => Boolean(response.headers.get("Content-Type")?.startsWith("text/html"));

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
 * @param {(copy: Response) => void} [onAnswer] for a reader that need not wait for the end
 */
export async function download(url, onBytes, onAnswer) {
  const abort = new AbortController();
  underWay.add(abort);
  heardFromTheLine();
  try {
    const { signal } = abort;
    let response = await fetch(url, { signal });
    // The browser may have cached that page, long after the host was mended.
    if (isPage(response)) response = await fetch(url, { signal, cache: "reload" });
    if (!response.ok || isPage(response)) throw new DownloadError(url, "HostError");
    onAnswer?.(response.clone());
    const watched = new TransformStream({
      transform(piece, stream) {
        heardFromTheLine();
        onBytes?.(piece.length);
        stream.enqueue(piece);
      },
    });
    return await new Response(response.body?.pipeThrough(watched)).arrayBuffer();
  } catch (error) {
    if (error instanceof DownloadError) throw error;
    throw new DownloadError(url, (await wasBlocked(url)) ? "PolicyError" : "ConnectionError");
  } finally {
    underWay.delete(abort);
  }
}
