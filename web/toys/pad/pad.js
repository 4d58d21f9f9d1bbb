import { clamp } from "../../kit/base/clamp.js";
import { el } from "../../kit/ui/dom.js";
import { boxOf, maskOf } from "../raster/grid.js";
import { FileRefusal } from "../refusal.js";
import { BLANK, isBlank } from "./drawing.js";
import { areaAt, enclosed } from "./fills.js";
import { canvasOf, PAD, paintBody, paintStamps, pixelsOf } from "./painter.js";
import { PALETTE, WIDTHS } from "./palette.js";
import { Presses } from "./presses.js";
import { STAMPS } from "./stamps.js";

/** @import { Drawing, Mark, Stamp } from "./drawing.js" */

const PIXELS = 1024;
/** The sides of the copies in which outlines and fills are found. */
const COARSE = 224;
const FINE = 512;
/** How near a stamp's middle a press takes hold of it, and how near the mirror a stamp snaps to it. */
const GRIP = { eyes: 52, mouth: 34, hat: 56 };
const SNAP = 16;

/**
 * The paper that is drawn on, with its tools' state. It fires `press`, `dropped` for a press that comes
 * to nothing, and `missed` for a fill of nothing.
 */
export class Pad extends EventTarget {
  canvas = el("canvas", { width: PIXELS, height: PIXELS, role: "img", "data-label": "draw.pad" });
  /** @type {"pen" | "fill" | "eraser" | "stamp"} */
  tool = "pen";
  /** @type {import("./palette.js").Colour} */
  colour = "coral";
  /** @type {keyof typeof WIDTHS} */
  width = "medium";
  stamp = "bright";
  mirror = false;

  #screen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  /** Holds the picture and the marks so far. */
  #body = canvasOf(PIXELS);
  /** @type {Drawing} */
  #painted = BLANK;
  /** @type {WeakMap<ArrayBuffer, ImageBitmap>} */
  #bitmaps = new WeakMap();

  /** @param {import("./history.js").History<Drawing>} history */
  constructor(history) {
    super();
    this.history = history;
    history.addEventListener("change", () => this.#changed());
    this.#body.scale(PIXELS / PAD, PIXELS / PAD);
    this.#screen.scale(PIXELS / PAD, PIXELS / PAD);
    new Presses(this.canvas, history, {
      begin: () => this.dispatchEvent(new Event("press")),
      follow: (points) => {
        const { marks, stamps } = points ? this.#after(points) : this.drawing;
        this.#show(marks.slice(this.drawing.marks.length), stamps);
      },
      release: (points) => this.#release(points),
      drop: () => {
        this.#show([], this.drawing.stamps);
        this.dispatchEvent(new Event("dropped"));
      },
    });
  }

  get drawing() {
    return this.history.drawing;
  }

  /**
   * Decodes a drawing's picture, which must be done before it goes in the history.
   * @param {Drawing} drawing
   */
  async prepare({ picture }) {
    if (!picture || this.#bitmaps.has(picture)) return;
    const bitmap = createImageBitmap(new Blob([picture])).catch(() =>
      Promise.reject(new FileRefusal("damaged")),
    );
    this.#bitmaps.set(picture, await bitmap);
  }

  /** For keys and gamepads, which cannot point: uses the stamp where it belongs, or fills the figure's middle. */
  useUnaimed() {
    const pixels = pixelsOf(this.#body.canvas, PAD);
    const painted = maskOf(PAD * PAD, (at) => pixels[4 * at + 3] > 90);
    const box = boxOf(painted, PAD);
    if (!box) {
      if (this.tool === "stamp") this.history.add(this.#withHead(this.#after([PAD / 2, PAD / 2 - 50])));
      return;
    }
    const x = (box.left + box.right) / 2;
    // The head begins where the figure is first broad at its middle.
    let top = box.top;
    const broadAt = (/** @type {number} */ y) =>
      [-30, 0, 30].every((aside) => painted[y * PAD + Math.floor(x) + aside]);
    while (top < box.bottom && !broadAt(top)) top++;
    if (top === box.bottom) top = box.top;
    if (this.tool !== "stamp") return this.#fill(x, top + 0.12 * (box.bottom - top));
    const { kind } = STAMPS[this.stamp];
    const y = top + Math.min(box.bottom - top, 340) * { hat: 0.03, eyes: 0.27, mouth: 0.46 }[kind];
    const others = this.drawing.stamps.filter(({ name }) => STAMPS[name].kind !== kind);
    this.history.add({
      ...this.drawing,
      stamps: [...others, { name: this.stamp, x, y, size: WIDTHS[this.width].stamp }],
    });
  }

  /** @param {number[]} points of a press that has ended */
  #release(points) {
    if (this.tool === "fill") this.#fill(points[0], points[1]);
    else if (this.tool === "pen") this.#stroke(this.#after(points));
    else this.history.add(this.#withHead(this.#after(points)));
  }

  /**
   * A first stamp on the bare pad gets a head to sit on.
   * @param {Drawing} drawing
   * @returns {Drawing}
   */
  #withHead(drawing) {
    const [stamp] = drawing.stamps;
    if (!stamp || !isBlank(this.drawing)) return drawing;
    const [radius, { line: edge, body: colour }] = [130 * stamp.size, PALETTE[this.colour]];
    const y = stamp.y + radius * { hat: 0.9, eyes: 0.2, mouth: -0.4 }[STAMPS[stamp.name].kind];
    const path = `M${stamp.x - radius} ${y}a1 1 0 0 0 ${2 * radius} 0a1 1 0 0 0 ${-2 * radius} 0`;
    return { ...drawing, marks: [{ kind: "shape", path, colour, edge, mirror: drawing.stamps.length > 1 }] };
  }

  /**
   * The drawing, were a press to end now.
   * @param {number[]} points
   * @returns {Drawing}
   */
  #after(points) {
    const { drawing, mirror } = this;
    const { pen: width, stamp: size } = WIDTHS[this.width];
    const holds = (/** @type {Stamp} */ stamp, /** @type {number} */ x, /** @type {number} */ y) => {
      const { kind } = STAMPS[stamp.name];
      const middle = stamp.y - (kind === "hat" ? 30 * stamp.size : 0);
      return Math.hypot((x - stamp.x) / 1.4, y - middle) < GRIP[kind] * stamp.size;
    };
    if (this.tool === "fill") return drawing;
    if (this.tool === "pen") {
      const colour = PALETTE[this.colour].line;
      return { ...drawing, marks: [...drawing.marks, { kind: "stroke", points, width, colour, mirror }] };
    }
    if (this.tool === "eraser") {
      const stamps = drawing.stamps.filter(
        (stamp) => !points.some((x, at) => at % 2 === 0 && holds(stamp, x, points[at + 1])),
      );
      // One that begins on a stamp lifts stamps, and spares the paint under them.
      if (drawing.stamps.some((stamp) => holds(stamp, points[0], points[1]))) return { ...drawing, stamps };
      return {
        ...drawing,
        marks: [...drawing.marks, { kind: "erase", points, width: 1.5 * width + 12, mirror }],
      };
    }
    const [x, y] = points.slice(-2).map((part) => clamp(part, 0, PAD));
    const centred = Math.abs(x - PAD / 2) < (mirror ? 70 * size : SNAP);
    const places = centred ? [PAD / 2] : mirror ? [x, PAD - x] : [x];
    // A press on a stamp of the same kind moves or replaces it.
    const others = drawing.stamps.filter(
      (stamp) => STAMPS[stamp.name].kind !== STAMPS[this.stamp].kind || !holds(stamp, points[0], points[1]),
    );
    return {
      ...drawing,
      stamps: [...others, ...places.map((across) => ({ name: this.stamp, x: across, y, size }))],
    };
  }

  /** @param {Drawing} drawing with a new stroke, which colours in whatever it encloses */
  #stroke(drawing) {
    const before = pixelsOf(this.#body.canvas, COARSE);
    this.#paint(drawing);
    const path = enclosed(before, pixelsOf(this.#body.canvas, COARSE), PALETTE[this.colour].line);
    /** @type {Mark[]} */
    const inside = path ? [{ kind: "shape", path, colour: PALETTE[this.colour].body, where: "under" }] : [];
    this.history.add({ ...drawing, marks: [...drawing.marks, ...inside] });
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #fill(x, y) {
    const pixels = pixelsOf(this.#body.canvas, FINE);
    const areas = (this.mirror ? [x, PAD - x] : [x]).flatMap((across) => areaAt(pixels, across, y) ?? []);
    if (areas.length === 0) this.dispatchEvent(new Event("missed"));
    else {
      /** @type {Mark[]} */
      const fills = areas.map((area) => ({ kind: "shape", colour: PALETTE[this.colour].line, ...area }));
      this.history.add({ ...this.drawing, marks: [...this.drawing.marks, ...fills] });
    }
  }

  #changed() {
    this.#paint(this.drawing);
    this.#show([], this.drawing.stamps);
  }

  /** @param {Drawing} drawing of which only what is new is painted */
  #paint(drawing) {
    const { picture, marks } = this.#painted;
    const grown = picture === drawing.picture && marks.every((mark, index) => mark === drawing.marks[index]);
    if (grown) paintBody(this.#body, drawing.marks.slice(marks.length));
    else {
      this.#body.clearRect(0, 0, PAD, PAD);
      paintBody(this.#body, drawing.marks, drawing.picture && this.#bitmaps.get(drawing.picture));
    }
    this.#painted = drawing;
  }

  /**
   * @param {Mark[]} underway
   * @param {Stamp[]} stamps
   */
  #show(underway, stamps) {
    this.#screen.clearRect(0, 0, PAD, PAD);
    this.#screen.drawImage(this.#body.canvas, 0, 0, PAD, PAD);
    paintBody(this.#screen, underway);
    paintStamps(this.#screen, stamps);
  }
}
