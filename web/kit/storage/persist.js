/** The sheets behind which nothing is being played. */
const BETWEEN_PLAY = ":is(#result, #paused, #settings)[open]";

let asked = false;

/** Asks the browser not to evict the site's storage. Plain HTTP has no way to ask. */
export function askToPersist() {
  if (asked) return;
  asked = true;
  const ask = () => navigator.storage?.persist().catch(() => {});
  // Firefox alone puts the question to the player, in a box that stays over the page until it is answered.
  const mayAsk = () => !navigator.userAgent.includes("Firefox/") || document.querySelector(BETWEEN_PLAY);
  if (mayAsk()) return void ask();
  new MutationObserver((_, observer) => {
    if (!mayAsk()) return;
    observer.disconnect();
    ask();
  }).observe(document, { subtree: true, attributeFilter: ["open"] });
}
