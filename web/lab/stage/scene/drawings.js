import { el } from "../../../kit/ui/dom.js";
import { projectLine, projectPoint } from "./projection.js";

/** @import { StagedGame } from "../../../kit/session/staging.js" */
/** @import { Drawing } from "../../types.js" */

/** Round everything, so that any colour reads on any ground. */
const OUTLINE = "#10182ed9";
/** For a colour's name that the browser does not know. */
const USUAL_COLOUR = "yellow";
const POINT_RADIUS = 6;
const LINE_WIDTH = 3;
/** Words stand this far above their place, clear of a point there. */
const LIFT = 13;
const ORDER = ["line", "point", "text"];

/** What a bot has drawn, on a canvas over the scene. */
export class Drawings {
  canvas = el("canvas", { id: "drawings", "aria-hidden": "true" });
  #pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));

  clear() {
    this.canvas.hidden = true;
  }

  /**
   * @param {Drawing[]} drawings
   * @param {Pick<StagedGame, "camera" | "groundAt">} scene
   * @param {number} opacity
   */
  draw(drawings, { camera, groundAt }, opacity) {
    this.canvas.hidden = drawings.length === 0;
    if (this.canvas.hidden) return;
    const [width, height] = this.#wipe(opacity);
    /** @type {(place: number[]) => number[]} */
    const inWorld = (place) =>
      place.length > 2 ? place : [place[0], groundAt(place[0], place[1]), place[1]];
    for (const kind of ORDER) {
      for (const { at, to, text, colour } of drawings.filter((drawing) => drawing.kind === kind)) {
        const spots = to
          ? projectLine(camera, inWorld(at), inWorld(to))
          : [projectPoint(camera, inWorld(at))];
        const [from, end] = (spots ?? []).map((spot) => spot && [spot[0] * width, spot[1] * height]);
        if (!from) continue;
        this.#pen.fillStyle = USUAL_COLOUR;
        this.#pen.fillStyle = colour;
        if (end) this.#line(from, end);
        else if (kind === "text") this.#text(from, text ?? "");
        else this.#point(from);
      }
    }
  }

  /** @param {number} opacity */
  #wipe(opacity) {
    const { canvas } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight];
    const ratio = Math.min(devicePixelRatio, 2);
    const [across, down] = [Math.round(width * ratio), Math.round(height * ratio)];
    if (canvas.width !== across || canvas.height !== down) [canvas.width, canvas.height] = [across, down];
    this.#pen.setTransform(ratio, 0, 0, ratio, 0, 0);
    this.#pen.clearRect(0, 0, width, height);
    Object.assign(this.#pen, {
      globalAlpha: opacity,
      font: "900 15px Nunito, system-ui, sans-serif",
      textAlign: "center",
      lineCap: "round",
      lineJoin: "round",
    });
    return [width, height];
  }

  /**
   * @param {number[]} from
   * @param {number[]} to
   */
  #line([x, y], [endX, endY]) {
    const pen = this.#pen;
    pen.beginPath();
    pen.moveTo(x, y);
    pen.lineTo(endX, endY);
    this.#ink(OUTLINE, LINE_WIDTH + 3).stroke();
    this.#ink(pen.fillStyle, LINE_WIDTH).stroke();
  }

  /** @param {number[]} at */
  #point([x, y]) {
    this.#pen.beginPath();
    this.#pen.arc(x, y, POINT_RADIUS, 0, 2 * Math.PI);
    this.#ink(OUTLINE, 4).stroke();
    this.#pen.fill();
  }

  /**
   * @param {number[]} at
   * @param {string} text
   */
  #text([x, y], text) {
    this.#ink(OUTLINE, 5).strokeText(text, x, y - LIFT);
    this.#pen.fillText(text, x, y - LIFT);
  }

  /**
   * @param {CanvasRenderingContext2D["strokeStyle"]} strokeStyle
   * @param {number} lineWidth
   */
  #ink(strokeStyle, lineWidth) {
    return Object.assign(this.#pen, { strokeStyle, lineWidth });
  }
}
