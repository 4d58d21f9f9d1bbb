import { el } from "../../../kit/ui/dom.js";
import { History } from "../../../toys/pad/history.js";
import { Presses } from "../../../toys/pad/presses.js";
import { catalogue } from "../../catalogue.js";
import { COLUMNS, KINDS, OPEN_SEA, ROWS } from "../island.js";
import { WIDTHS, withStroke } from "./brushes.js";
import { paintMap } from "./map.js";

const PIXELS_A_CELL = 16;

/** The sea that an island is painted on. */
export class IslandPad {
  canvas = el("canvas", {
    width: COLUMNS * PIXELS_A_CELL,
    height: ROWS * PIXELS_A_CELL,
    role: "img",
    "data-label": "drawing.pad",
  });
  /** @type {History<Uint8Array>} */
  history = new History(OPEN_SEA);
  /** @type {keyof typeof KINDS} */
  brush = "land";
  /** @type {keyof typeof WIDTHS} */
  width = "broad";
  scenery = catalogue.islands[0];

  constructor() {
    const { history } = this;
    /** @type {(points: number[], ended: boolean) => Uint8Array} */
    const after = (points, ended) =>
      withStroke(history.drawing, { kind: KINDS[this.brush], width: WIDTHS[this.width], points }, ended);
    new Presses(this.canvas, history, {
      begin: () => this.canvas.classList.remove("blank"),
      follow: (points) => this.show(points && after(points, false)),
      release: (points) => history.add(after(points, true)),
      drop: () => this.show(),
    });
    history.addEventListener("change", () => this.show());
  }

  get blank() {
    return !this.history.drawing.some(Boolean);
  }

  show(cells = this.history.drawing) {
    this.canvas.classList.toggle("blank", cells === this.history.drawing && this.blank);
    paintMap(this.canvas, { cells, scenery: this.scenery });
  }
}
