// The picture of a result, in the page's own colours and type. The game paints its background.
import { say } from "../../words/language.js";
import { describe, disclaimer, shownFigures } from "../captions.js";

/** @import { Adapter, Finished, Poster } from "../adapter.js" */

const LEFT = 56;
const COLUMN = 640;
const GAP = 12;
const BADGE = 78;
const FIGURE = 512;

/**
 * @param {HTMLCanvasElement} canvas 1200 × 630, as link previews and feeds like it
 * @param {Adapter} adapter
 * @param {Finished} game
 * @returns {Promise<Blob>}
 */
export async function paintPicture(canvas, adapter, game) {
  const { session, result, last } = game;
  const { config } = session;
  const pictures = await adapter.pictures();
  const [poster, figure] = await Promise.all([
    pictures.poster(config, last),
    pictures.figure(config, FIGURE),
  ]);
  const figures = shownFigures(adapter, result.figures).slice(0, 4);
  const caption = (poster.caption ?? describe(adapter, config)).join(" · ");
  const stamp =
    disclaimer(config, session.slowed) ?? (session.canChallenge ? say("replays.beatIt") : undefined);
  const painter = new Painter(canvas);
  await painter.loadFonts(
    JSON.stringify([adapter.title, poster.headline, poster.build, figures, caption, stamp]),
  );

  poster.paint(painter.pen);
  painter.pen.drawImage(figure, 960 - FIGURE / 2, 36);
  painter.label(adapter.title, LEFT, 42, "gold");
  painter.write(poster.headline, LEFT, 176, { size: 76, width: COLUMN, colour: "paper", headline: true });
  painter.write(caption, LEFT, 246, { size: 30, width: COLUMN, colour: "paper" });
  painter.figures(figures, 288);
  painter.build(poster.build, 432);
  painter.badges(poster.badges ?? [], 34);
  if (stamp) painter.stamp(stamp, 960, 566);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("No picture")))),
  );
}

class Painter {
  #style = getComputedStyle(document.documentElement);

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.pen = /** @type {CanvasRenderingContext2D} */ (
      canvas.getContext("2d", { willReadFrequently: true })
    );
  }

  /** @param {string} text */
  loadFonts(text) {
    return Promise.allSettled(
      [true, false].map((headline) => document.fonts.load(this.#font(20, headline), text)),
    );
  }

  /**
   * One line, made smaller until it fits.
   * @param {string} text
   * @param {number} x
   * @param {number} y
   * @param {{size: number, width: number, colour: string, headline?: boolean, align?: CanvasTextAlign}} look
   */
  write(text, x, y, { size, width, colour, headline = false, align = "left" }) {
    const { pen } = this;
    pen.font = this.#font(Math.min(size, (size * width) / this.#measure(text, size, headline)), headline);
    pen.textAlign = align;
    pen.fillStyle = this.#value(colour);
    // Fonts disagree about where the middle is, and a digit does not.
    pen.fillText(text, x, y + pen.measureText("0").actualBoundingBoxAscent / 2);
  }

  /** @type {(text: string, x: number, y: number, colour: string) => void} */
  label(text, x, y, colour) {
    const width = Math.min(this.#measure(text, 38, true), 400);
    this.#box(x, y, width + 36, 62, colour);
    this.write(text, x + 18, y + 31, { size: 38, width, colour: "ink", headline: true });
  }

  /** @type {(text: string, x: number, y: number) => void} */
  stamp(text, x, y) {
    this.pen.save();
    this.pen.translate(x, y);
    this.pen.rotate(-0.06);
    this.label(text, -Math.min(this.#measure(text, 38, true), 400) / 2 - 18, -31, "accent");
    this.pen.restore();
  }

  /** @type {(figures: ReturnType<typeof shownFigures>, y: number) => void} */
  figures(figures, y) {
    const width = (COLUMN + GAP) / figures.length - GAP;
    for (const [index, { label, value }] of figures.entries()) {
      const x = LEFT + index * (width + GAP);
      const fit = { width: width - 20, align: /** @type {const} */ ("center") };
      this.#box(x, y, width, 128, "paper");
      this.write(value, x + width / 2, y + 52, { ...fit, size: 60, colour: "ink", headline: true });
      this.write(label, x + width / 2, y + 104, { ...fit, size: 22, colour: "faded" });
    }
  }

  /** @type {(build: Poster["build"], y: number) => void} */
  build(build, y) {
    const { pen } = this;
    const width = (COLUMN + GAP) / Math.max(2, build.length) - GAP;
    const side = Math.min(98, width);
    for (const [index, { picture, name, note }] of build.entries()) {
      const x = LEFT + index * (width + GAP);
      const fit = { width: width - 10, align: /** @type {const} */ ("center") };
      this.#pane(x, y, width, 158);
      if (picture) pen.drawImage(picture, x + (width - side) / 2, y + 54 - side / 2, side, side);
      this.write(name, x + width / 2, y + (note ? 116 : 126), { ...fit, size: 22, colour: "paper" });
      if (note) this.write(note, x + width / 2, y + 141, { ...fit, size: 19, colour: "gold" });
    }
  }

  /** @type {(pictures: CanvasImageSource[], y: number) => void} */
  badges(pictures, y) {
    for (const [index, picture] of pictures.entries()) {
      const x = LEFT + COLUMN + GAP - (pictures.length - index) * (BADGE + GAP);
      this.#pane(x, y, BADGE, BADGE);
      this.pen.drawImage(picture, x + 5, y + 5, BADGE - 10, BADGE - 10);
    }
  }

  /** @type {(x: number, y: number, width: number, height: number) => void} */
  #pane(x, y, width, height) {
    this.pen.globalAlpha = 0.14;
    this.#box(x, y, width, height, "paper");
    this.pen.globalAlpha = 1;
  }

  /** @type {(x: number, y: number, width: number, height: number, colour: string) => void} */
  #box(x, y, width, height, colour) {
    const { pen } = this;
    pen.fillStyle = this.#value(colour);
    pen.beginPath();
    pen.roundRect(x, y, width, height, 16);
    pen.fill();
  }

  /** @type {(text: string, size: number, headline: boolean) => number} */
  #measure(text, size, headline) {
    this.pen.font = this.#font(size, headline);
    return this.pen.measureText(text).width;
  }

  /** @type {(size: number, headline: boolean) => string} */
  #font(size, headline) {
    return headline
      ? `${this.#value("headline-weight")} ${size}px ${this.#value("headline")}`
      : `700 ${size}px ${this.#value("text")}`;
  }

  /** @param {string} name of a custom property */
  #value(name) {
    return this.#style.getPropertyValue(`--${name}`);
  }
}
