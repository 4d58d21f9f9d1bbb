import { el, mark } from "../../kit/ui/dom.js";
import { BLANK, isBlank } from "./drawing.js";
import { icon, squiggle } from "./icons.js";
import { OUTLINES, outline } from "./outlines.js";
import { PAD, paintBody, paintStamps } from "./painter.js";
import { PALETTE, WIDTHS } from "./palette.js";
import { STAMPS } from "./stamps.js";

const SAMPLE_PIXELS = 96;

/**
 * @template {object} Table
 * @param {Table} table
 */
const namesIn = (table) => /** @type {(keyof Table & string)[]} */ (Object.keys(table));

/** The pad's buttons: `tools`, a `tray` of colours, stamps or outlines, and `edits`. */
export class Toolbox {
  tools = el("div", { class: "kit" });
  tray = el("div", { class: "tray" });
  edits = el("div", { class: "edits" });
  #pad;
  #choosingOutline = false;
  /** @type {(() => void)[]} */
  #refreshers = [];

  /**
   * @param {import("./pad.js").Pad} pad
   * @param {(drawing: import("./drawing.js").Drawing) => unknown} start puts an outline on the pad
   */
  constructor(pad, start) {
    const { history } = pad;
    this.#pad = pad;
    const take = (/** @type {typeof pad.tool} */ tool) => {
      pad.tool = tool;
      this.#choosingOutline = false;
    };
    const pens = namesIn(WIDTHS).map((width) =>
      this.#button(`draw.${width}`, squiggle(WIDTHS[width].pen), {
        pressed: () => pad.width === width && pad.tool === "pen",
        press() {
          take("pen");
          pad.width = width;
        },
      }),
    );
    const others = /** @type {const} */ (["fill", "eraser", "stamp"]).map((tool) =>
      this.#button(`draw.${tool}`, icon(tool), {
        pressed: () => pad.tool === tool,
        press: () => take(tool),
      }),
    );
    this.tools.append(...pens, ...others);

    /** @type {(name: import("./icons.js").IconName, how: Behaviour) => HTMLElement} */
    const edit = (name, how) => this.#button(`draw.${name}`, icon(name), how);
    this.edits.append(
      edit("undo", { enabled: () => history.canGo(-1), press: () => history.go(-1) }),
      edit("redo", { enabled: () => history.canGo(1), press: () => history.go(1) }),
      edit("clear", { enabled: () => !isBlank(pad.drawing), press: () => history.add(BLANK) }),
      edit("mirror", { pressed: () => pad.mirror, press: () => Object.assign(pad, { mirror: !pad.mirror }) }),
      edit("outlines", {
        pressed: () => this.#choosingOutline,
        press: () => {
          this.#choosingOutline = !this.#choosingOutline;
        },
      }),
    );

    const trays = { colours: this.#colours(), stamps: this.#stamps(), outlines: this.#outlines(start) };
    this.tray.append(...Object.values(trays).flat());
    this.#refreshers.push(() => {
      const open = this.#choosingOutline ? "outlines" : pad.tool === "stamp" ? "stamps" : "colours";
      for (const [name, buttons] of Object.entries(trays))
        for (const button of buttons) button.hidden = name !== open;
      this.tools.style.setProperty("--pen", PALETTE[pad.colour].line);
      pad.canvas.classList.toggle("mirrored", pad.mirror);
    });
    history.addEventListener("change", () => this.#refresh());
    this.#refresh();
  }

  #colours() {
    const pad = this.#pad;
    return namesIn(PALETTE).map((colour) => {
      const blob = el("i");
      blob.style.setProperty("--pen", PALETTE[colour].line);
      return this.#button(`colour.${colour}`, blob, {
        pressed: () => pad.colour === colour && pad.tool !== "eraser",
        press(unaimed) {
          pad.colour = colour;
          if (pad.tool === "eraser") pad.tool = "pen";
          if (unaimed && pad.tool === "fill") pad.useUnaimed();
        },
      });
    });
  }

  #stamps() {
    const pad = this.#pad;
    return namesIn(STAMPS).map((name) => {
      const { kind } = STAMPS[name];
      const stamp = { name, x: PAD / 2, y: kind === "hat" ? 380 : PAD / 2, size: kind === "mouth" ? 4.4 : 3 };
      return this.#button(
        `stamp.${name}`,
        sample((pen) => paintStamps(pen, [name === "viking" ? { ...stamp, size: 2.5, y: 340 } : stamp])),
        {
          pressed: () => pad.stamp === name,
          press(unaimed) {
            pad.stamp = name;
            if (unaimed) pad.useUnaimed();
          },
        },
      );
    });
  }

  /** @param {(drawing: import("./drawing.js").Drawing) => unknown} start */
  #outlines(start) {
    return namesIn(OUTLINES).map((name) =>
      this.#button(
        `outline.${name}`,
        sample((pen) => paintBody(pen, outline(name, "blue").marks)),
        { press: () => start(outline(name, this.#pad.colour)) },
      ),
    );
  }

  /**
   * @typedef {object} Behaviour
   * @property {(unaimed: boolean) => unknown} press `unaimed` when it was by key or gamepad
   * @property {() => boolean} [pressed]
   * @property {() => boolean} [enabled]
   */

  /**
   * @param {string} label
   * @param {Element} picture
   * @param {Behaviour} behaviour
   */
  #button(label, picture, { press, pressed, enabled }) {
    const button = el("button", { type: "button", class: "icon-button", "data-label": label }, picture);
    button.addEventListener("pointerenter", () => mark(button, "title", button.ariaLabel));
    button.addEventListener("click", ({ detail }) => {
      if (enabled?.() === false) return;
      press(detail === 0);
      this.#refresh();
    });
    this.#refreshers.push(() => {
      if (pressed) mark(button, "aria-pressed", pressed());
      // Not `disabled`, which would drop the focus at the last undo.
      if (enabled) mark(button, "aria-disabled", !enabled());
    });
    return button;
  }

  #refresh() {
    for (const refresher of this.#refreshers) refresher();
  }
}

/** @param {(pen: CanvasRenderingContext2D) => void} paint as on the pad */
function sample(paint) {
  const canvas = el("canvas", { width: SAMPLE_PIXELS, height: SAMPLE_PIXELS });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  pen.scale(SAMPLE_PIXELS / PAD, SAMPLE_PIXELS / PAD);
  paint(pen);
  return canvas;
}
