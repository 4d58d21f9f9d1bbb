import { ScreenButton } from "../../kit/input/devices/screen-button.js";
import { Stick } from "../../kit/input/devices/stick.js";
import { watchDevice } from "../../kit/input/last-device.js";
import { InputRouter } from "../../kit/input/router.js";
import { find } from "../../kit/ui/dom.js";
import { BINDINGS, LASTING } from "./bindings.js";

/** The rules have answered a press by then. */
const ANSWER_MS = 60;
/** Among several players, a device that none of them has taken can only pause. */
const NOBODY = -1;

/** Turns each seat's actions into the rules' commands. */
export class Input {
  /** @type {{x: number, z: number, dashUntil: number}[]} what each seat has last asked for */
  #asked = [];
  #rules;
  #pause;

  /**
   * @param {Pick<import("../../kit/rules/rules.js").Rules<any, any>, "send">} rules
   * @param {() => void} pause
   * @param {() => number[]} [ownSeats] those that this page plays
   */
  constructor(rules, pause, ownSeats = () => [0]) {
    this.#rules = rules;
    this.#pause = pause;
    /** Assigns devices to seats. */
    this.router = new InputRouter(BINDINGS, {
      press: (action, seat, stamp) => this.#press(action, seat, stamp),
      change: (seat, stamp) => this.#steer(seat, stamp),
      lasting: LASTING,
      ownSeat: () => (ownSeats().length > 1 ? NOBODY : (ownSeats()[0] ?? 0)),
    });
    for (const button of document.querySelectorAll("button[data-control]"))
      if (button instanceof HTMLElement) new ScreenButton(this.router, button, button.dataset.control ?? "");
    new Stick(this.router, find("#stick"), "Stick");

    // The thumb controls show for whoever last used a finger rather than keys, on any kind of device.
    watchDevice((kind) => {
      if (kind === "touch" || kind === "keys") document.body.classList.toggle("thumbs", kind === "touch");
    });
  }

  /** @param {boolean} enabled */
  set enabled(enabled) {
    this.router.enabled = enabled;
  }

  /** @param {number} seat what it asks for is known here first, so its hero can answer before the rules do */
  steeringOf(seat) {
    const { x, z, dashUntil } = this.#askedBy(seat);
    return { x, z, dash: performance.now() < dashUntil };
  }

  /** @param {number} seat */
  #askedBy(seat) {
    this.#asked[seat] ??= { x: 0, z: 0, dashUntil: 0 };
    return this.#asked[seat];
  }

  /**
   * @param {string} action
   * @param {number} seat
   * @param {number} stamp
   */
  #press(action, seat, stamp) {
    if (action === "pause") return this.#pause();
    if (seat === NOBODY) return;
    if (action === "dash") this.#askedBy(seat).dashUntil = stamp + ANSWER_MS;
    if (action.startsWith("pick")) this.#rules.send("pick", { x: Number(action.at(-1)), seat, stamp });
    else if (!LASTING.includes(action)) this.#rules.send(action, { seat, stamp });
  }

  /**
   * @param {number} seat
   * @param {number} stamp
   */
  #steer(seat, stamp) {
    if (seat === NOBODY) return;
    const [x, z] = [this.router.axis(seat, "left", "right"), this.router.axis(seat, "up", "down")];
    const asked = this.#askedBy(seat);
    if (x === asked.x && z === asked.z) return;
    Object.assign(asked, { x, z });
    this.#rules.send("move", { x, y: z, seat, stamp });
  }
}
