import { SITE } from "../site.js";

/** Has this page stored for offline play. Call it once play no longer waits for the network. */
export async function keepOffline() {
  if (import.meta.env.DEV) return;
  try {
    const { installing, waiting, active } = await navigator.serviceWorker.register(`${SITE}sw.js`);
    (installing ?? waiting ?? active)?.postMessage("keep");
  } catch {
    // Plain HTTP and some iframes get no service worker. The game plays online all the same.
  }
}
