import { BINDINGS } from "../../input/bindings.js";
import { halfOf, padOf } from "../controllers.js";
import { SEATS } from "../seats.js";

/** @import { Device } from "../../../kit/input/bindings.js" */
/** @import { Table } from "./table.js" */

const STOPS = ".stepper, button:not(.arrow)";
/** @type {Record<string, string>} */
const PAD = { Up: "up", Down: "down", Left: "left", Right: "right", A: "dash", B: "back", Start: "start" };
const STANDARD_BUTTONS = 16;

/**
 * Lets every pad and each half of the keyboard work the screen at once. Its first press takes a seat. Then it
 * has a cursor of its own, which goes down its own card and on through all that is no other person's.
 */
export class Cursors {
  /** @type {Map<Device, HTMLElement>} */
  #at = new Map();
  #dialog;
  #table;

  /**
   * @param {HTMLDialogElement} dialog
   * @param {Table} table
   * @param {import("../../../kit/input/router.js").InputRouter} router
   * @param {() => boolean} isOnTop
   */
  constructor(dialog, table, router, isOnTop) {
    this.#dialog = dialog;
    this.#table = table;
    addEventListener("keydown", (event) => {
      const half = isOnTop() && halfOf(event);
      if (!half) return;
      event.preventDefault();
      const action = BINDINGS[half]?.[event.code];
      if (!event.repeat || action !== "dash") this.#press(half, action);
    });
    router.onPad("press", (event) => {
      const { device, button = "" } = event.detail;
      // A pad without a seat backs out, as it does anywhere.
      if (!isOnTop() || (button === "B" && !table.placeOf(device))) return;
      event.preventDefault();
      this.#press(device, PAD[button]);
    });
    // A browser lists a pad only once a button is down, and that press counts.
    router.onPad("plugged", ({ detail: { device } }) => {
      const { mapping, buttons = [] } = padOf(device) ?? {};
      const standard = mapping === "standard" && buttons.length >= STANDARD_BUTTONS;
      if (isOnTop() && standard && buttons.some(({ pressed }) => pressed)) table.join(device);
    });
    router.onPad("unplugged", ({ detail: { device } }) => {
      if (dialog.open && table.placeOf(device)) table.leave(table.placeOf(device));
    });
  }

  /** Call when the screen has changed. */
  show() {
    for (const marked of this.#dialog.querySelectorAll(".cursor")) marked.classList.remove("cursor");
    for (const [seat, { device }] of this.#table.places.entries()) {
      if (!device || device === "touch") continue;
      const stop = this.#stopOf(device);
      stop.classList.add("cursor");
      stop.style.setProperty("--cursor", SEATS[seat].colour);
    }
  }

  /**
   * @param {Device} device
   * @param {string | undefined} action
   */
  #press(device, action) {
    const place = this.#table.placeOf(device);
    if (!place) {
      this.#at.delete(device);
      return this.#table.join(device);
    }
    const stop = this.#stopOf(device);
    const [previous, following] = stop.querySelectorAll("button");
    const sideways = action === "left" || action === "right";
    if (sideways && previous) (action === "left" ? previous : following).click();
    else if (sideways || action === "up" || action === "down")
      this.#move(device, action === "up" || action === "left" ? -1 : 1);
    else if (action === "dash" && !previous) stop.click();
    else if (action === "dash" || (action === "back" && place.ready))
      this.#table.change(place, { ready: !place.ready });
    else if (action === "back") this.#table.leave(place);
    else if (action === "start") this.#dialog.querySelector(/** @type {"button"} */ (".primary"))?.click();
  }

  /**
   * @param {Device} device
   * @param {number} step
   */
  #move(device, step) {
    const stops = this.#stopsOf(device);
    const next = stops.at((stops.indexOf(this.#stopOf(device)) + step) % stops.length) ?? stops[0];
    this.#at.set(device, next);
    next.scrollIntoView({ block: "nearest" });
    this.show();
  }

  /** @param {Device} device */
  #stopOf(device) {
    const [stops, at] = [this.#stopsOf(device), this.#at.get(device)];
    return at && stops.includes(at) ? at : stops[0];
  }

  /** @param {Device} device */
  #stopsOf(device) {
    const seat = this.#table.places.findIndex((place) => place.device === device);
    const within = (/** @type {Element} */ part) =>
      /** @type {HTMLElement[]} */ ([...part.querySelectorAll(STOPS)]);
    const own = within(this.#dialog.querySelectorAll(".seat-card")[seat]);
    const shared = within(this.#dialog).filter((stop) => !stop.closest("[data-state=person], .join"));
    return [...own, ...shared].filter((stop) => !stop.closest("[hidden]") && !stop.matches(":disabled"));
  }
}
