import { SITE } from "../base/site.js";

const FIRST_RETRY_MS = 5000;

/**
 * Has this page stored for offline play, with each set of files that it uses, now or later.
 * Call it once play no longer waits for the network.
 */
export async function keepOffline() {
  if (import.meta.env.DEV) return;
  try {
    const registration = await navigator.serviceWorker.register(`${SITE}sw.js`);
    // A tool that blocks workers may answer with nothing, instead of refusing.
    if (registration) reportFetches(registration);
  } catch {
    // Plain HTTP and some iframes get no service worker. The game plays online all the same.
  }
}

/**
 * A worker does not see what was fetched before it began, or while an older one serves the page.
 * @param {ServiceWorkerRegistration} registration
 */
function reportFetches(registration) {
  /** @type {string[]} */
  const fetched = [];
  let [pause, waits] = [FIRST_RETRY_MS, false];
  const report = () => {
    const { installing, waiting, active } = registration;
    (installing ?? waiting ?? active)?.postMessage({ fetched });
  };
  new PerformanceObserver((entries) => {
    for (const { name } of entries.getEntries()) if (name.startsWith(SITE)) fetched.push(name);
    report();
  }).observe({ type: "resource", buffered: true });
  // The worker speaks only when a file failed. The page times the next try, since an idle worker is ended.
  navigator.serviceWorker.onmessage = () => {
    if (waits) return;
    waits = true;
    setTimeout(() => {
      [pause, waits] = [2 * pause, false];
      report();
    }, pause);
  };
  addEventListener("online", report);
}
