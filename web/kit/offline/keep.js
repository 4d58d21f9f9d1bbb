import { SITE } from "../base/site.js";

/**
 * Has this page stored for offline play, with each set of files that it uses, now or later.
 * Call it once play no longer waits for the network.
 */
export async function keepOffline() {
  if (import.meta.env.DEV) return;
  try {
    const registration = await navigator.serviceWorker.register(`${SITE}sw.js`);
    // A tool that blocks workers may answer with nothing, instead of refusing.
    if (!registration) return;
    // A worker does not see what was fetched before it began, or while an older one serves the page.
    new PerformanceObserver((entries) => {
      const fetched = entries.getEntries().flatMap(({ name }) => (name.startsWith(SITE) ? name : []));
      const { installing, waiting, active } = registration;
      (installing ?? waiting ?? active)?.postMessage({ fetched });
    }).observe({ type: "resource", buffered: true });
  } catch {
    // Plain HTTP and some iframes get no service worker. The game plays online all the same.
  }
}
