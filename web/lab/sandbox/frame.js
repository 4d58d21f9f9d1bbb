// The wall round a bot: a frame with no origin, and so no storage, whose policy allows no address at all.

/**
 * The frame has the host's policy too, which allows this script by its hash: see docs/publishing.md.
 * Changing a character of it breaks the Lab on every host that has set that policy.
 */
export const FRAME_SCRIPT =
  'onmessage=e=>{let w=new Worker(URL.createObjectURL(e.data));w.onerror=()=>parent.postMessage("","*");w.postMessage(0,e.ports)}';

/** The worker inherits it. It can read only a `blob:` that it has made itself. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:";
const DOCUMENT = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${FRAME_SCRIPT}</script>`;

/** @param {boolean} sandboxed */
async function openFrame(sandboxed) {
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: DOCUMENT });
  if (sandboxed) frame.setAttribute("sandbox", "allow-scripts");
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });
  return frame;
}

/** Whether the host's policy lets the frame's script run. A twin that the page may look into tells at once. */
export async function isFrameAllowed() {
  const twin = await openFrame(false);
  const allowed = Boolean(twin.contentWindow?.onmessage);
  twin.remove();
  return allowed;
}

/**
 * Starts a worker in a frame of its own. Aborting the signal ends both.
 * @param {Blob} script
 * @param {AbortSignal} signal
 * @param {() => void} onError called if it does not start, or throws
 * @returns {Promise<MessagePort>} leads straight to the worker
 */
export async function startWorker(script, signal, onError) {
  const frame = await openFrame(true);
  const { port1: port, port2 } = new MessageChannel();
  const end = () => {
    port.close();
    frame.remove();
  };
  addEventListener("message", ({ source }) => source === frame.contentWindow && onError(), { signal });
  frame.contentWindow?.postMessage(script, "*", [port2]);
  if (signal.aborted) end();
  signal.addEventListener("abort", end);
  return port;
}
