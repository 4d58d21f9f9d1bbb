// When one daily run gives way to the next.
import { say } from "../../../kit/words/language.js";
import { today } from "../../career.js";

const DAY_MS = 86_400_000;

/** The next run's time of day on this device's clock. */
export function nextRunTime() {
  const next = new Date(Date.parse(today()) + DAY_MS);
  return next.toLocaleTimeString(say("daily.locale"), { hour: "numeric", minute: "2-digit" });
}

/**
 * It looks at the clock each second, since one long timer would miss a night of sleep or a change of the clock.
 * @param {() => void} watcher
 * @returns {() => void} what stops it
 */
export function onNewDay(watcher) {
  let day = today();
  const timer = setInterval(() => {
    if (day === today()) return;
    day = today();
    watcher();
  }, 1000);
  return () => clearInterval(timer);
}
