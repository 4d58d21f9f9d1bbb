import "./limb-editor.css";
import { clamp } from "../../../kit/base/clamp.js";
import { button, el, mark, textButton } from "../../../kit/ui/dom.js";
import { drawing as picture } from "../../../kit/ui/icons.js";
import { withLimb, withLimbMoved } from "../../limbs/edits.js";
import { LIMB_KINDS } from "../../limbs/kinds.js";
import { icon } from "../../pad/icons.js";
import { PAD } from "../../pad/painter.js";

/** @import { LimbEdit, LimbKind } from "../../limbs/kinds.js" */
/** @import { Place } from "../../limbs/edits.js" */

/** @typedef {{kind: LimbKind, path: Place[]}} Limb on the pad, from its tip */

/** In the pad's units: a press that strays less is a tap, and an arrow key moves a tip by a step. */
const [TAP, STEP] = [12, 24];
const SKIP = 8;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(one: Place, other: Place) => number} */
const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** Shows a drawing's limbs over the pad, and lets the player move, add, remove and relabel them. */
export class LimbEditor {
  /** Lies over the pad. */
  overlay = el("div", { class: "limbs" });
  panel = el("div", { class: "limb-tools" });
  /** @type {Limb[]} */
  #limbs = [];
  /** @type {Place[]} some of the toy's points */
  #flesh = [];
  /** @type {Place | undefined} the tip in hand */
  #chosen;
  /** @type {LimbKind} what a tap adds */
  #kind = "leg";
  #kinds = LIMB_KINDS.map((kind) =>
    button(
      { "data-limb": kind },
      () => this.#label(kind),
      icon(kind),
      el("span", { "data-say": `limb.${kind}` }),
    ),
  );
  #remove = textButton("limbs.remove", () => this.#label("none"));
  #history;

  /**
   * @param {import("../../pad/history.js").History<import("../../pad/drawing.js").Drawing>} history
   * @param {() => void} leave
   */
  constructor(history, leave) {
    this.#history = history;
    this.panel.append(
      ...this.#kinds,
      this.#remove,
      textButton("limbs.add", () => this.#addBelow()),
      textButton("limbs.reset", () => this.#edits.length > 0 && this.#change([], undefined)),
      textButton("limbs.back", leave, { class: "back" }),
    );
    this.overlay.addEventListener("click", (event) => {
      if (event.target === this.overlay && this.#flesh.length > 0)
        this.#add(this.#onToy(this.#placeOf(event)));
    });
  }

  /** @param {import("../../figure.js").Figure} [figure] of the drawing on the pad */
  show(figure) {
    const toPad = new DOMMatrix(figure?.toPad);
    this.#limbs = (figure?.skeleton?.limbs ?? []).map(({ kind, path }) => ({
      kind,
      // Every point would make a shaky line.
      path: path.filter((_, at) => at % 3 === 0).map(([x, y]) => toPad.transformPoint({ x, y })),
    }));
    const points = figure?.surfaces[0].attributes.position.array ?? [];
    this.#flesh = Array.from({ length: points.length / 3 / SKIP }, (_, at) =>
      toPad.transformPoint({ x: points[3 * SKIP * at], y: points[3 * SKIP * at + 1] }),
    );
    const lines = picture(
      this.#limbs
        .map(({ kind, path }) => `<path data-limb="${kind}" d="M${path.map(({ x, y }) => `${x} ${y}`)}"/>`)
        .join(""),
    );
    mark(lines, "viewBox", `0 0 ${PAD} ${PAD}`);
    mark(lines, "class", "bones");
    const hadFocus = this.overlay.contains(document.activeElement);
    this.overlay.replaceChildren(
      el("p", { "data-say": "limbs.hint" }),
      lines,
      ...this.#limbs.map((limb) => this.#handle(limb)),
    );
    const chosen = this.#refresh();
    if (hadFocus) chosen?.focus();
  }

  get #edits() {
    return this.#history.drawing.limbs ?? [];
  }

  /** The one whose tip is nearest to the place in hand. */
  get #limb() {
    const chosen = this.#chosen;
    const gap = (/** @type {Limb} */ { path: [tip] }) => (chosen ? apart(tip, chosen) : Infinity);
    return this.#limbs.filter((limb) => gap(limb) < 2 * STEP).sort((a, b) => gap(a) - gap(b))[0];
  }

  /** @param {Limb} limb */
  #handle({ kind, path: [tip] }) {
    const handle = el(
      "button",
      { type: "button", "data-limb": kind, "data-label": `limb.${kind}` },
      icon(kind),
    );
    const put = (/** @type {Place} */ { x, y }) => {
      handle.style.setProperty("--x", `${(100 * x) / PAD}%`);
      handle.style.setProperty("--y", `${(100 * y) / PAD}%`);
    };
    const move = (/** @type {Place} */ towards) => {
      const to = this.#onToy(towards);
      this.#change(withLimbMoved(this.#edits, tip, to, kind), to);
    };
    /** @type {Place | undefined} */
    let pressed;
    put(tip);
    handle.addEventListener("click", () => this.#choose(tip));
    handle.addEventListener("pointerdown", (event) => {
      handle.setPointerCapture(event.pointerId);
      pressed = this.#placeOf(event);
      this.#choose(tip);
    });
    handle.addEventListener("pointermove", (event) => pressed && put(this.#placeOf(event)));
    handle.addEventListener("lostpointercapture", () => {
      pressed = undefined;
      put(tip);
    });
    handle.addEventListener("pointerup", (event) => {
      const to = this.#placeOf(event);
      if (pressed && apart(to, pressed) > TAP) move(to);
    });
    handle.addEventListener("keydown", (event) => {
      const way = ARROWS[event.code];
      if (!way) return;
      event.preventDefault();
      move({ x: tip.x + STEP * way[0], y: tip.y + STEP * way[1] });
    });
    return handle;
  }

  /** @param {MouseEvent} event */
  #placeOf({ clientX, clientY }) {
    const { left, top, width } = this.overlay.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top].map((part) => clamp((PAD * part) / width, 0, PAD));
    return { x, y };
  }

  /** @param {Place} tip */
  #add(tip) {
    this.#change(withLimb(this.#edits, tip, this.#kind), tip);
  }

  /** For keys and gamepads, which cannot point: at the toy's lowest place that is clear of every limb. */
  #addBelow() {
    const taken = this.#limbs.flatMap(({ path }) => path);
    const clear = this.#flesh.filter((place) => taken.every((other) => apart(place, other) > 2 * STEP));
    if (clear.length > 0) this.#add(clear.reduce((low, place) => (place.y > low.y ? place : low)));
  }

  /** @param {Place} place for which this gives the nearest on the toy */
  #onToy(place) {
    return this.#flesh.reduce((near, other) => (apart(other, place) < apart(near, place) ? other : near));
  }

  /** @param {LimbKind | "none"} kind */
  #label(kind) {
    const tip = this.#limb?.path[0];
    if (kind !== "none") this.#kind = kind;
    if (tip) this.#change(withLimb(this.#edits, tip, kind), kind === "none" ? undefined : tip);
    else this.#refresh();
  }

  /**
   * @param {LimbEdit[]} limbs
   * @param {Place | undefined} chosen
   */
  #change(limbs, chosen) {
    this.#chosen = chosen;
    this.#history.add({ ...this.#history.drawing, limbs });
  }

  /** @param {Place} tip */
  #choose(tip) {
    this.#chosen = tip;
    this.#refresh();
  }

  /** @returns the handle of the limb in hand */
  #refresh() {
    const limb = this.#limb;
    this.#kind = limb?.kind ?? this.#kind;
    const handles = [...this.overlay.querySelectorAll("button")];
    for (const [index, handle] of handles.entries())
      mark(handle, "aria-pressed", this.#limbs[index] === limb);
    for (const each of this.#kinds) mark(each, "aria-pressed", each.dataset.limb === this.#kind);
    mark(this.#remove, "aria-disabled", !limb);
    return handles[this.#limbs.indexOf(limb)];
  }
}
