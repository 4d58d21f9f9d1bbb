import { onTap } from "../../../kit/input/tap.js";
import { settings } from "../../../kit/settings/settings.js";
import { el, find, mark, write } from "../../../kit/ui/dom.js";
import { say } from "../../../kit/words/language.js";
import { anyPersonLeft, chosenShell, HIGH_TIDE, inHand, isAiming, SAND, VOLLEY } from "../../catalogue.js";
import { glyph } from "../glyphs.js";
import { describeShell, isHere, isSolo, tankName } from "../naming.js";

/** @import { Frame, State } from "../../catalogue.js" */

/** A shot charged for less than this, and short of the gold band, came from a tap. */
const TAP_SECONDS = 0.3;

/** @param {State} state of a volley */
function waitingFor({ tanks }) {
  const late = tanks.filter(({ fate, ready }) => !fate && !ready);
  if (late.length === 1) return say("hint.rival", { name: tankName(late[0]) });
  return late.length > 1 ? say("volley.waiting", { count: late.length }) : "";
}

/** Names the chosen shell, says what to do next, and offers to skip the wait. */
export class Prompt {
  #hint = find("#hint");
  #shell = el("b");
  #words = el("span");
  #skip = find("#skip");
  #skipWords = el("span");
  /** @type {Set<number>} the seats whose last shot was a tap */
  #tappers = new Set();
  /** @type {State | undefined} */
  #before;
  #byPointer = false;
  #controller;

  /** @param {import("../../input/turn-controller.js").TurnController} controller */
  constructor(controller) {
    this.#controller = controller;
    this.#hint.append(this.#shell, " ", this.#words);
    this.#skip.append(glyph("skip"), this.#skipWords);
    onTap(this.#skip, () => controller.hurry());
    for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
      find("#fire").addEventListener(type, () => {
        this.#byPointer = type === "pointerdown";
      });
    }
  }

  /** @param {Frame} frame */
  take({ state, events }) {
    for (const { kind, seat } of events) {
      if (kind === "scenery") this.#tappers.clear();
      if (kind === "release") this.#judge(seat, state);
      // A volley's frame has moved on to the next seat by now.
      else if (kind === "ready" && this.#before?.seat === seat && isAiming(this.#before))
        this.#judge(seat, this.#before);
    }
    this.#before = state;
  }

  /**
   * @param {number} seat which has fired
   * @param {State} state at the end of its charge
   */
  #judge(seat, { tanks, charge }) {
    if (!isHere(tanks[seat])) return;
    const { chargeRate, goldBand } = inHand.power;
    // Sand is often meant for one's own feet.
    const tapped =
      chosenShell(tanks[seat]).id !== SAND &&
      charge < Math.min(TAP_SECONDS * chargeRate, tanks[seat].power - goldBand);
    this.#tappers[tapped ? "add" : "delete"](seat);
  }

  /** @param {State} state */
  draw(state) {
    const { id } = chosenShell(state.tanks[state.seat]);
    mark(this.#shell, "data-ammo", id);
    write(this.#shell, this.#controller.free && !state.trick ? say(`ammo.${id}`) : "");
    write(this.#words, this.#advice(state));
    this.#hint.toggleAttribute("hidden", !this.#hint.textContent.trim());
    this.#skip.toggleAttribute(
      "hidden",
      !this.#controller.mayHurry || (state.phase === "jump" && state.tanks[state.seat].own),
    );
    mark(this.#skip, "aria-busy", this.#controller.hurried);
    write(
      this.#skipWords,
      say(!anyPersonLeft(state) ? "skipToEnd" : isSolo(state.tanks) ? "skip" : "skipToNext"),
    );
  }

  /** @param {State} state */
  #advice(state) {
    const tank = state.tanks[state.seat];
    if (this.#controller.charging)
      return say(this.#byPointer && !settings.data.twoPresses ? "hint.slideOff" : "hint.release");
    if (state.phase === "waiting") return waitingFor(state);
    if (this.#tappers.has(state.seat) && (state.turns !== VOLLEY || isAiming(state))) return say("hint.hold");
    if (!isAiming(state)) return "";
    if (!isHere(tank)) return say("hint.rival", { name: tankName(tank) });
    if (state.trick) return say(`trick.${state.trick.id}.${tank.shots % 2 ? "tip" : "goal"}`);
    const shell = chosenShell(tank);
    if (shell.stock === undefined) {
      if (state.rules === HIGH_TIDE && state.round === inHand.tide.rounds) return say("hint.lastTide");
      if (state.nextSea > Math.max(state.sea, tank.position[1])) return say("hint.tide");
      if (state.round <= 2) return say(state.round === 1 ? "hint.first" : "hint.wind");
      if (state.round === 3 && tank.jumps > 0)
        return `${say("jump")}: ${say("how.jump", { ...inHand.tide })}`;
    }
    return describeShell(shell);
  }
}
