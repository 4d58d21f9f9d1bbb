/** @typedef {Pick<PointerEvent, "pointerType" | "timeStamp" | "width" | "height" | "clientX" | "clientY">} Contact */

/** Milliseconds after a pen was last seen: no touch draws, and then only one like a fingertip's. */
const PEN = { inHand: 5000, atHand: 60_000 };
/** A contact's longer side, in CSS pixels: wider than most fingertips, and than any. */
const WIDTH = { broad: 56, palm: 120 };
/** A touch that strays less than this, in CSS pixels, is a tap, or a rest if it lasts. */
const STILL = { pixels: 24, ms: 600 };
/** A hand comes down no longer than this before its pen does. */
const LEAD_MS = 2500;

/** Tells the hand that holds a pen from a finger that draws. */
export class PalmGuard {
  #penSeen = -Infinity;
  /** @type {{first: Contact, width: number, strayed: number} | undefined} */
  #touch;

  /**
   * Any pointer's event, since a pen shows itself by hovering too.
   * @param {Contact} contact
   */
  notice({ pointerType, timeStamp }) {
    if (pointerType === "pen") this.#penSeen = timeStamp;
  }

  /**
   * Whether a press may draw, or go on drawing.
   * @param {Contact} contact
   * @param {boolean} first of its press
   */
  allows(contact, first) {
    if (first)
      this.#touch = contact.pointerType === "touch" ? { first: contact, width: 0, strayed: 0 } : undefined;
    const touch = this.#touch;
    if (!touch) return true;
    const { clientX, clientY, timeStamp } = touch.first;
    touch.width = Math.max(touch.width, contact.width, contact.height);
    touch.strayed = Math.max(touch.strayed, Math.hypot(contact.clientX - clientX, contact.clientY - clientY));
    const sincePen = timeStamp - this.#penSeen;
    const rests = touch.strayed < STILL.pixels && contact.timeStamp - timeStamp > STILL.ms;
    if (sincePen < PEN.inHand || touch.width > WIDTH.palm) return false;
    return sincePen > PEN.atHand || !(rests || touch.width > WIDTH.broad);
  }

  /**
   * Until when a pen's coming would show that the press which has just ended was a palm's.
   * @param {Contact} last
   */
  doubtedUntil({ timeStamp }) {
    const doubtful = this.#touch && (this.#touch.strayed < STILL.pixels || this.#touch.width > WIDTH.broad);
    return doubtful ? timeStamp + LEAD_MS : -Infinity;
  }
}
