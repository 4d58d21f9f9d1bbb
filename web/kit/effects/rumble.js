import { mayImpact } from "../settings/settings.js";

const LONGEST_MS = 240;

/**
 * Shakes the pads that have been used on this page, and a phone.
 * @param {number} strength from 0 to 1
 */
export function rumble(strength) {
  if (!mayImpact()) return;
  const duration = Math.round(LONGEST_MS * strength);
  const effect = { duration, strongMagnitude: strength, weakMagnitude: strength };
  // A pad refuses while the tab is hidden, or if it has no such motors.
  for (const pad of navigator.getGamepads())
    pad?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
  // A browser logs an error for a page that has not been touched yet.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(duration / 2);
}
