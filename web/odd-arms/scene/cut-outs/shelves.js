/** Shelves come in steps of this height, so that pictures of nearly one size share them. */
const STEP = 8;

/** Packs rectangles into a square, in rows. */
export class Shelves {
  /** @type {Map<number, {x: number, y: number}>} the free end of the last shelf of each height */
  #open = new Map();
  #top = 0;
  #side;

  /** @param {number} side */
  constructor(side) {
    this.#side = side;
  }

  /** The share of the square that has been given out. */
  get used() {
    return this.#top / this.#side;
  }

  /**
   * Undefined once the square is full.
   * @param {number} width
   * @param {number} height
   */
  place(width, height) {
    const tall = STEP * Math.ceil(height / STEP);
    let free = this.#open.get(tall);
    if (!free || free.x + width > this.#side) {
      if (this.#top + tall > this.#side) return undefined;
      free = { x: 0, y: this.#top };
      this.#top += tall;
    }
    this.#open.set(tall, { x: free.x + width, y: free.y });
    return free;
  }
}
