import "./cutout-editor.css";
import { clamp } from "../../../kit/base/clamp.js";
import { button, el, mark, textButton, write } from "../../../kit/ui/dom.js";
import { say } from "../../../kit/words/language.js";
import { readPicture, UNEDITED } from "../../drawing-jobs.js";
import { icon, iconButton } from "../../pad/icons.js";
import { canvasOf } from "../../pad/painter.js";
import { messageFor } from "../controls.js";
import { arrowStep, CropFrame } from "./crop-frame.js";

/** @import { Edits } from "../../picture/lift.js" */
/** @import { Lifted } from "../../picture/read.js" */

/** @typedef {{file: File, edits: Edits}} Photo a picture, and how the player has corrected it */

const PIXELS = 1024;
const VEIL = "#101a38b8";

/** Where the player crops a picture, and taps what is background and what is figure. */
export class CutoutEditor {
  element = el("section", { class: "cutout", "data-label": "cutout.open" });
  #photo = el("canvas", { class: "photo" });
  #veil = el("canvas", { class: "veil", tabindex: 0, role: "application", "data-label": "cutout.picture" });
  #markers = el("div", { class: "markers" });
  #cursor = el("i", { class: "cursor" });
  #frame = new CropFrame((crop) => this.#edit({ crop }));
  #picture = el("div", {}, this.#photo, this.#veil, this.#markers, this.#cursor, this.#frame.element);
  #status = el("p", { role: "status" });
  #undo = iconButton("undo", "draw.undo", () => this.#steps.length > 1 && this.#steps.pop() && this.#show());
  #done = textButton("done", () => this.#close(true), { class: "primary" });
  #tools = [false, true].map((keep) =>
    button(
      { class: keep ? "keep" : "drop" },
      () => this.#takeTool(keep),
      icon(keep ? "plus" : "minus"),
      el("span", { "data-say": keep ? "cutout.figure" : "cutout.background" }),
    ),
  );
  #keep = false;
  #aim = [0.5, 0.5];
  #preview;
  /** @type {File | undefined} */
  #file;
  #steps = [UNEDITED];
  /** @type {{edits: Edits, lifted?: Lifted, error?: unknown} | undefined} */
  #result;
  #working = false;
  /** @type {(accepted: boolean) => void} */
  #close = () => {};

  /** @param {(picture?: ArrayBuffer) => void} preview shows the toy that a cut-out would be */
  constructor(preview) {
    this.#preview = preview;
    this.element.append(
      el(
        "header",
        {},
        textButton("back", () => this.cancel()),
        el("h2", { "data-say": "cutout.open" }),
        this.#done,
      ),
      this.#status,
      el("div", { class: "easel" }, this.#picture),
      el("div", { class: "tools" }, ...this.#tools, this.#undo),
    );
    this.#veil.addEventListener("click", ({ clientX, clientY, detail }) => {
      const { left, top, width, height } = this.#veil.getBoundingClientRect();
      if (detail > 0) this.#aimAt((clientX - left) / width, (clientY - top) / height);
      this.#tap();
    });
    this.#veil.addEventListener("keydown", (event) => {
      const step = arrowStep(event);
      if (step) this.#aimAt(this.#aim[0] + step[0], this.#aim[1] + step[1]);
      else if (["Enter", " "].includes(event.key) && !event.repeat) this.#tap();
    });
  }

  /**
   * @param {Photo} photo
   * @returns {Promise<{edits: Edits, picture: ArrayBuffer} | undefined>} undefined if the player went back
   */
  async edit({ file, edits }) {
    const closed = new Promise((resolve) => (this.#close = resolve));
    [this.#file, this.#steps, this.#result] = [file, [...new Set([UNEDITED, edits])], undefined];
    this.#takeTool(false);
    this.#aimAt(0.5, 0.5);
    this.#picture.hidden = true;
    this.#tools[0].focus();
    this.#show();
    // If it cannot be decoded, the worker says why.
    const bitmap = await createImageBitmap(file).catch(() => undefined);
    if (bitmap) this.#lay(bitmap);
    return this.#outcome(await closed);
  }

  cancel() {
    this.#close(false);
  }

  /** @param {boolean} accepted */
  #outcome(accepted) {
    this.#file = undefined;
    const { edits, lifted } = this.#result ?? {};
    return accepted && edits && lifted ? { edits, picture: lifted.png } : undefined;
  }

  get #edits() {
    return this.#steps[this.#steps.length - 1];
  }

  /** @param {ImageBitmap} bitmap */
  #lay(bitmap) {
    const scale = PIXELS / Math.max(bitmap.width, bitmap.height);
    const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
    for (const canvas of [this.#photo, this.#veil]) Object.assign(canvas, { width, height });
    const pen = /** @type {CanvasRenderingContext2D} */ (this.#photo.getContext("2d"));
    pen.imageSmoothingQuality = "high";
    pen.drawImage(bitmap, 0, 0, width, height);
    bitmap.close();
    this.#picture.style.setProperty("--ratio", String(width / height));
    this.#picture.hidden = false;
    this.#paintVeil();
  }

  /** @param {boolean} keep */
  #takeTool(keep) {
    this.#keep = keep;
    for (const [index, tool] of this.#tools.entries()) mark(tool, "aria-pressed", index === Number(keep));
    this.#advise();
  }

  /** @type {(x: number, y: number) => void} */
  #aimAt = (x, y) => {
    this.#aim = [x, y].map((share) => clamp(share, 0, 0.999));
    place(this.#cursor, this.#aim);
  };

  #tap() {
    const [x, y] = this.#aim;
    this.#edit({ taps: [...this.#edits.taps, { x, y, keep: this.#keep }] });
  }

  /** @param {Partial<Edits>} change */
  #edit(change) {
    this.#steps.push({ ...this.#edits, ...change });
    this.#show();
  }

  /** One cut-out at a time, and then the latest. */
  async #show() {
    const { crop, taps } = this.#edits;
    this.#frame.show(crop);
    this.#markers.replaceChildren(
      ...taps.map(({ x, y, keep }) =>
        place(el("i", { class: keep ? "keep" : "drop" }, icon(keep ? "plus" : "minus")), [x, y]),
      ),
    );
    mark(this.#undo, "aria-disabled", this.#steps.length === 1);
    if (this.#working) return;
    this.#working = true;
    this.#advise();
    while (this.#file && this.#result?.edits !== this.#edits) {
      const [file, edits] = [this.#file, this.#edits];
      const answer = await readPicture(file, edits).then(
        (lifted) => ({ lifted }),
        (error) => ({ error }),
      );
      if (file === this.#file) this.#result = { edits, ...answer };
    }
    this.#working = false;
    if (!this.#file) return;
    this.#advise();
    this.#paintVeil();
    this.#preview(this.#result?.lifted?.png);
  }

  #advise() {
    const error = this.#working ? undefined : this.#result?.error;
    mark(this.element, "aria-busy", this.#working);
    this.#done.disabled = this.#working || !this.#result?.lifted;
    this.#status.classList.toggle("complaint", Boolean(error));
    write(
      this.#status,
      error ? messageFor(error) : say(this.#keep ? "cutout.tapFigure" : "cutout.tapBackground"),
    );
  }

  /** Dims all that is left out. */
  #paintVeil() {
    const { width, height } = this.#veil;
    const pen = /** @type {CanvasRenderingContext2D} */ (this.#veil.getContext("2d"));
    pen.clearRect(0, 0, width, height);
    if (!this.#result?.lifted) return;
    const { view, mask, width: across } = this.#result.lifted;
    const figure = canvasOf(across, mask.length / across);
    const pixels = Uint32Array.from(mask, (set) => -set);
    figure.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), across), 0, 0);
    const lay = () =>
      pen.drawImage(
        figure.canvas,
        view.left * width,
        view.top * height,
        (view.right - view.left) * width,
        (view.bottom - view.top) * height,
      );
    pen.save();
    pen.fillStyle = VEIL;
    pen.fillRect(0, 0, width, height);
    Object.assign(pen, { shadowColor: "#ffd23f", shadowBlur: 9 });
    for (let coat = 0; coat < 3; coat++) lay();
    Object.assign(pen, { shadowColor: "transparent", globalCompositeOperation: "destination-out" });
    lay();
    pen.restore();
  }
}

/**
 * @param {HTMLElement} element
 * @param {number[]} shares of the picture's sides
 */
function place(element, [x, y]) {
  Object.assign(element.style, { left: `${100 * x}%`, top: `${100 * y}%` });
  return element;
}
