/** @import { Began } from "./protocol.js" */

/** A room's match as a page has it, whatever its pacing. */
export class JoinedMatch {
  /** The AI is sitting in for this page's player, until they say that they are back. */
  benched = false;
  /** The game stands still until the room confirms this page's move. */
  held = false;
  /** Whether it has been put on screen. */
  entered = false;

  /**
   * @param {Began} began
   * @param {number} member this page's
   */
  constructor(began, member) {
    this.began = began;
    const all = [...began.members.keys()];
    /** A watcher has none. */
    this.seats = all.filter((seat) => began.members[seat] === member);
    // A watcher takes no side, so whoever wins has won.
    const seats = this.seats.length ? this.seats : all;
    this.config = { ...began.config, setup: { ...began.config.setup }, seats };
  }

  /** Seconds by which the room has played ahead of the screen. */
  get lead() {
    return 0;
  }

  /** @param {Began} began */
  is({ match, config }) {
    return match === this.began.match && config.seed === this.config.seed;
  }
}
