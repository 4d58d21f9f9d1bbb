import { onTap } from "../../../kit/input/tap.js";
import { el, fill, find, mark, write } from "../../../kit/ui/dom.js";
import { say } from "../../../kit/words/language.js";
import { ammoIndex, awaitsPlayer, inHand, onCatalogue, SAND } from "../../catalogue.js";
import { glyph } from "../glyphs.js";
import { whereBest } from "../naming.js";

const ROOMY = "(width >= 900px) and (height >= 560px)";

const SLIDERS = /** @type {const} */ ([
  { setting: "bearing", step: 0.5, digits: 1, unit: "°" },
  { setting: "elevation", step: 0.5, digits: 1, unit: "°" },
  { setting: "power", step: 1, digits: 0, unit: "" },
]);

/** The control deck. Its controls are locked by `aria-disabled`, which lets them keep the focus. */
export class Deck {
  #deck = find("#deck");
  #gauge = find("#gauge");
  #controller;
  #sliders;
  /** @type {{shell: import("../../catalogue.js").ShellFacts, button: HTMLElement, stock: HTMLElement}[]} */
  #shells = [];

  /** @param {import("../../input/turn-controller.js").TurnController} controller */
  constructor(controller) {
    this.#controller = controller;
    this.#sliders = SLIDERS.map((slider) => {
      const { setting } = slider;
      const input = find(`#${setting}`, HTMLInputElement);
      input.addEventListener("input", ({ timeStamp }) =>
        controller.set(setting, input.valueAsNumber, timeStamp),
      );
      // After a drag, the arrow keys go back to the turret.
      input.addEventListener("pointerup", () => input.blur());
      return { ...slider, input, readout: find(`:has(> #${setting}) > b`) };
    });
    onCatalogue(() => this.#fitEdition());

    const [fold, face, angles] = [find("#fold"), find("#face"), find("#angles")];
    const unfold = (/** @type {boolean} */ open) => {
      angles.hidden = !open;
      mark(fold, "aria-expanded", open);
    };
    const roomy = matchMedia(ROOMY);
    roomy.addEventListener("change", () => unfold(roomy.matches));
    unfold(roomy.matches);
    fold.append(glyph("fold"));
    face.append(glyph("target"));
    onTap(fold, () => unfold(Boolean(angles.hidden)));
    onTap(face, ({ timeStamp }) => controller.cycle("target", timeStamp));
  }

  #fitEdition() {
    const { elevation, power, ammunition } = inHand;
    const limits = { bearing: { min: 0, max: 360 }, elevation, power: { min: 0, max: power.max } };
    for (const { input, setting, step } of this.#sliders) Object.assign(input, limits[setting], { step });
    this.#gauge.style.setProperty("--band", String(power.goldBand / power.max));
    this.#shells = ammunition.filter(({ id }) => id !== SAND).map((shell) => this.#shellButton(shell));
    find("#ammunition").replaceChildren(...this.#shells.map(({ button }) => button));
  }

  /** @param {import("../../catalogue.js").ShellFacts} shell */
  #shellButton(shell) {
    const stock = el("small");
    const button = el(
      "button",
      { type: "button", "data-ammo": shell.id },
      glyph(shell.id),
      el("span", { "data-say": `ammo.${shell.id}` }),
      " ",
      el("b", {}, glyph("endless"), stock),
    );
    onTap(button, ({ timeStamp }) => this.#controller.choose("ammo", ammoIndex(shell.id), timeStamp));
    return { shell, button, stock };
  }

  /**
   * @param {import("../../catalogue.js").State} state
   * @param {number} stamp
   */
  draw(state, stamp) {
    const controller = this.#controller;
    const tank = state.tanks[state.seat];
    const locked = !controller.free;
    mark(this.#deck, "data-mode", controller.charging ? "charging" : locked ? "waiting" : "aiming");
    for (const { setting, input, readout, digits, unit, step } of this.#sliders) {
      const value = controller.read(setting);
      if (Math.abs(input.valueAsNumber - value) > step / 2) input.valueAsNumber = value;
      write(readout, value.toFixed(digits) + unit);
      mark(input, "aria-disabled", locked);
    }
    for (const { shell, button, stock } of this.#shells) {
      const index = ammoIndex(shell.id);
      const left = tank.stock[index];
      write(stock, left ?? "");
      mark(button, "title", whereBest(shell));
      mark(
        button,
        "aria-label",
        `${say(`ammo.${shell.id}`)}, ${left === undefined ? say("unlimited") : say("left", { left })}`,
      );
      mark(button, "aria-pressed", index === tank.ammo);
      mark(button, "aria-disabled", locked || left === 0);
    }
    mark(find("#face"), "aria-disabled", locked);
    write(find("#move b"), say("metres", { metres: Math.ceil(state.movement) }));
    fill(find("#move"), state.movement / inHand.movement || 0);
    write(find("#aim b"), `${Math.round(tank.elevation)}°`);
    this.#drawCharge(state, controller.charge(stamp), controller.read("power"));
  }

  /**
   * @param {import("../../catalogue.js").State} state
   * @param {number} charge
   * @param {number} reference
   */
  #drawCharge(state, charge, reference) {
    const { charging } = this.#controller;
    const { power } = inHand;
    fill(this.#gauge, charge / power.max);
    fill(find("#gauge i"), reference / power.max);
    write(find("#charge"), charging || charge > 0 ? Math.round(charge) : "");
    mark(this.#deck, "data-gold", charge > 0 && Math.abs(charge - reference) <= power.goldBand);
    mark(find("#fire"), "aria-disabled", !awaitsPlayer(state));
    write(find("#fire small"), say(charging ? "release" : "hold"));
  }
}
