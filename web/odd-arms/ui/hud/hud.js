import { clockTime } from "../../../kit/replays/captions.js";
import { mayFlash } from "../../../kit/settings/settings.js";
import { el, fill, find, write } from "../../../kit/ui/dom.js";
import { onLanguage, say } from "../../../kit/words/language.js";
import { catalogue, WEAPON_SLOTS } from "../../catalogue.js";
import { picture } from "../pictures.js";
import { Offer } from "./offer.js";

/** @import { Frame } from "../../catalogue.js" */
/** @import { Loadout, State } from "../../protocol.js" */

const LOW_HEALTH = 0.3;
const LAST_SECONDS = 10;
const BANNER = [
  { opacity: 0, scale: 1.5 },
  { opacity: 1, scale: 1, offset: 0.12 },
  { opacity: 1, offset: 0.8 },
  { opacity: 0 },
];

const SELECTORS = {
  root: "#hud",
  health: "#health",
  hp: "#health b",
  streak: "#streak b",
  streakWord: "#streak span",
  timer: "#countdown b",
  wave: "#wave",
  kills: "#kills b",
  banner: "#banner",
  level: "#level",
  levelName: "#level b",
  xp: "#level span",
  keys: "#keys .card",
  novaKey: "#nova-key",
  dashKey: "#dash-key",
  nova: "#nova",
  dash: "#dash",
};

/** Everything written over a battle. */
export class Hud {
  #at = /** @type {Record<keyof typeof SELECTORS, HTMLElement>} */ (
    Object.fromEntries(Object.entries(SELECTORS).map(([name, selector]) => [name, find(selector)]))
  );
  /** @type {State | undefined} */
  #state;
  #bannerWords = () => "";
  #portraits;
  #offer;
  #slots;

  /**
   * @param {import("../../../kit/models/portrait.js").Portraits} portraits
   * @param {(index: number, stamp: number) => void} onPick
   */
  constructor(portraits, onPick) {
    this.#portraits = portraits;
    this.#offer = new Offer(portraits, onPick);
    this.#slots = WEAPON_SLOTS.map((slot) => {
      const [canvas, level] = [el("canvas", { width: 96, height: 96 }), el("b")];
      find("#arsenal").append(el("li", { class: "card" }, canvas, el("span", { "data-say": slot }), level));
      return { slot, canvas, level };
    });
    // A paused battle sends no frames.
    onLanguage(() => {
      if (this.#state) this.#show(this.#state);
      write(this.#at.banner, this.#bannerWords());
    });
  }

  /**
   * @param {Loadout} loadout
   * @param {boolean} watching a bot plays, so the player's controls give way to its
   */
  begin({ hero }, watching) {
    picture(this.#portraits, hero, find("#health canvas", HTMLCanvasElement));
    this.#at.root.classList.toggle("watching", watching);
  }

  /** @param {Frame} frame */
  take({ state, events }) {
    this.#show(state);
    for (const { kind } of events) {
      if (kind === "surge") this.#announce(() => say("wave", { wave: state.wave }));
      if (kind === "frenzy") this.#announce(() => say("frenzy"));
      if (kind === "hurt" && mayFlash()) this.#at.health.animate({ background: ["#ff6247", "#fff8ec"] }, 400);
    }
  }

  /** @param {State} state */
  #show(state) {
    this.#state = state;
    this.#showStanding(state);
    this.#showPowers(state);
    this.#showWeapons(state);
    this.#offer.show(state);
  }

  /** @param {State} state */
  #showStanding({ hero, streak, frenzy, secondsLeft, survived, phase, wave, kills, level, xp, need }) {
    const at = this.#at;
    write(at.hp, `${Math.ceil(hero.hp)} / ${hero.maxHp}`);
    fill(at.health, hero.hp / hero.maxHp);
    write(at.streak, `×${streak}`);
    write(at.streakWord, say(frenzy ? "frenzy" : "streak"));
    write(at.timer, clockTime(phase === "overtime" ? survived : Math.ceil(secondsLeft)));
    write(at.wave, say("wave", { wave }));
    write(at.kills, kills);
    write(at.levelName, say("level", { level }));
    write(at.xp, say("xp", { xp, need }));
    fill(at.level, xp / need);
    at.root.classList.toggle("frenzy", frenzy);
    at.root.classList.toggle("wounded", hero.hp < hero.maxHp * LOW_HEALTH);
    at.root.classList.toggle("nearly", phase === "playing" && secondsLeft <= LAST_SECONDS);
  }

  /** @param {State} state */
  #showPowers({ hero, energy }) {
    const at = this.#at;
    const charge = energy / catalogue.nova.energy;
    const rested = 1 - hero.dashWait / hero.dashCooldown;
    write(at.novaKey, say(charge >= 1 ? "novaReady" : "novaCharging", { percent: Math.floor(charge * 100) }));
    write(at.dashKey, say(rested >= 1 ? "dashReady" : "dashIn", { seconds: hero.dashWait.toFixed(1) }));
    for (const element of [at.novaKey, at.nova]) fill(element, charge);
    for (const element of [at.keys, at.dash]) fill(element, rested);
    at.root.classList.toggle("charged", charge >= 1);
    at.root.classList.toggle("rested", rested >= 1);
  }

  /** @param {State} state */
  #showWeapons({ weapons }) {
    for (const { slot, canvas, level } of this.#slots) {
      const weapon = weapons[slot];
      if (weapon) picture(this.#portraits, weapon.evolution ?? weapon.id, canvas);
      canvas.classList.toggle("evolved", Boolean(weapon?.evolution));
      canvas.classList.toggle("locked", !weapon);
      write(level, weapon ? say("weaponLevel", { level: weapon.level }) : "?");
    }
  }

  /** @param {() => string} words */
  #announce(words) {
    this.#bannerWords = words;
    this.#at.banner.textContent = words();
    this.#at.banner.animate(mayFlash() ? BANNER : { opacity: [1, 1] }, 1700);
  }
}
