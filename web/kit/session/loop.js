/** Animation frames that cost nothing while they are not wanted. */
export class Loop {
  #draw;
  #running = false;
  #requested = false;
  /** @type {number | undefined} */
  #last;

  /** @param {(seconds: number, stamp: number) => void} draw gets the time since the last frame, 0 when stopped */
  constructor(draw) {
    this.#draw = draw;
  }

  start() {
    this.#running = true;
    this.redraw();
  }

  stop() {
    this.#running = false;
    this.forgetTime();
  }

  /** Makes the next frame a still. */
  forgetTime() {
    this.#last = undefined;
  }

  /** One more frame, for a change made while stopped. */
  redraw() {
    if (this.#requested) return;
    this.#requested = true;
    requestAnimationFrame((stamp) => {
      this.#requested = false;
      const seconds = Math.min((stamp - (this.#last ?? stamp)) / 1000, 0.25);
      if (this.#running) {
        this.#last = stamp;
        this.redraw();
      }
      this.#draw(seconds, stamp);
    });
  }
}
