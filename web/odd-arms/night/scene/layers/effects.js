import { mayFlash } from "../../../../kit/settings/settings.js";
import { BURSTS } from "../../../scene/effects/bursts.js";
import { Effects } from "../../../scene/layers/effects.js";
import { BIG_BURSTS, EFFECTS, PLAIN_EFFECT, STRIKES } from "../effects/bursts.js";
import { CLOUD_HEIGHT } from "../figures/evolutions.js";

/** @import { Area, Event, State } from "../../../protocol.js" */
/** @import { Areas } from "../effects/areas.js" */

const GROUND = 0.15;
const FLASH_SECONDS = 0.32;
const BOSS_FALL_SECONDS = 1.2;
/** An evolution speaks up no more often than this, in seconds. */
const VOICE_GAP = 1.1;
/** What makes each slot's evolution speak. */
const VOICED_BY = /** @type {const} */ ({ hit: "orbit", throw: "returning", shoot: "shooter" });

/** Turns what happens only in Night Shift into light, shake and sound. */
export class NightEffects extends Effects {
  /** @type {{style: Parameters<Areas["show"]>[0], area: Area & {height?: number}, age: number}[]} */
  #flashes = [];
  /** @type {{x: number, z: number, age: number}[]} the bosses that are going up in fireworks */
  #wrecks = [];
  /** @type {Record<string, number>} */
  #spokeAt = {};
  /** @type {State | undefined} */
  #state;
  #battle;
  #sounds;

  /** @param {ConstructorParameters<typeof Effects>} parts */
  constructor(...parts) {
    super(...parts);
    [this.#battle, , this.#sounds] = parts;
  }

  reset() {
    this.#flashes = [];
    this.#wrecks = [];
    this.#state = undefined;
  }

  /** @param {Event} event */
  show(event) {
    const { at } = this.#battle.hero;
    if (event.kind === "hit" || event.kind === "throw" || event.kind === "shoot")
      this.#voice(VOICED_BY[event.kind]);
    switch (event.kind) {
      case "tell":
        // The motor runs for as long as the warning does.
        return this.#play(
          event.id === "suck" ? "vacuum-cleaner-suck" : `${STRIKES[event.id]?.boss ?? event.id}-tell`,
        );
      case "hit": {
        // A boss's numbers stand beside it, clear of its face.
        const boss = this.#state?.bosses.some(({ serial }) => serial === event.id);
        const aside = boss ? Math.sign(Math.random() - 0.5) * (3 + Math.random()) : 0;
        return super.show({ ...event, x: event.x + aside });
      }
      case "kill":
        if (this.#battle.horde.breeds[event.enemy].name === "nesting-doll") this.#play("nesting-doll");
        return super.show(event);
      case "strike":
        return this.#strike(event);
      case "effect": {
        const { layers, ...how } = EFFECTS[event.name] ?? PLAIN_EFFECT;
        return this.burst(layers, event, { y: GROUND, scale: event.radius || 1, ...how });
      }
      case "splash":
        return this.burst(BIG_BURSTS.splash, event, { y: GROUND, scale: event.radius });
      case "arc":
        return this.#arc(event);
      case "boss":
        return this.#play(event.id);
      case "boss-down":
        this.#wrecks.push({ ...event, age: 0 });
        return this.burst(BIG_BURSTS.evolve, event, {
          y: GROUND,
          scale: 10,
          sound: `${event.id}-defeat`,
          shake: 0.8,
        });
      case "evolve":
        return this.burst(BIG_BURSTS.evolve, at, { y: GROUND, scale: 7, sound: "evolve", shake: 0.3 });
      case "capsule":
        return this.burst(BIG_BURSTS.prize, at, { scale: 4, sound: "capsule" });
      case "heal":
        return this.burst(BIG_BURSTS.heal, at);
      case "furious":
      case "overtime":
        return this.burst(BURSTS.surge, at, { y: GROUND, sound: "furious", shake: 0.5 });
      case "announce":
        return this.#play("event");
      case "golden":
      case "reroll":
        return this.#play(event.kind);
      default:
        return super.show(event);
    }
  }

  /** @type {Effects["linger"]} */
  linger(state, seconds) {
    super.linger(state, seconds);
    this.#state = state;
    this.#wrecks = this.#wrecks.filter(({ age }) => age < BOSS_FALL_SECONDS);
    for (const wreck of this.#wrecks) {
      wreck.age += seconds;
      if (Math.random() > 12 * seconds) continue;
      const [x, z] = [wreck.x, wreck.z].map((middle) => middle + 6 * (Math.random() - 0.5));
      this.burst(BIG_BURSTS.fireworks, { x, z }, { y: 5 * Math.random(), scale: 2.5, sound: "pop" });
    }
  }

  /**
   * @param {Areas} floor
   * @param {Areas} overlay
   * @param {number} seconds
   */
  drawFlashes(floor, overlay, seconds) {
    this.#flashes = this.#flashes.filter(({ age }) => age < FLASH_SECONDS);
    for (const flash of this.#flashes) {
      (flash.style === "strike" ? floor : overlay).show(flash.style, flash.area, flash.age / FLASH_SECONDS);
      flash.age += seconds;
    }
  }

  /** @param {import("../../../protocol.js").Struck} area */
  #strike(area) {
    const { source, shape, radius } = area;
    const {
      boss,
      sound = boss ? `${boss}-${source}` : source,
      flash,
      whole = [],
      strewn,
      shake,
    } = STRIKES[source] ?? {};
    if (flash && mayFlash()) this.#flashes.push({ style: flash, area, age: 0 });
    this.burst(whole, area, { y: GROUND, scale: radius, sound, shake });
    if (!strewn) return;
    for (const point of pointsIn(area, shape === "ring" ? 3 * radius : 22))
      this.burst(strewn, point, { y: 0.4 });
  }

  /** @param {import("../../../protocol.js").Arc} arc */
  #arc({ name, x, z, toX, toZ }) {
    const slash = name === "slash";
    const [radius, angle] = [Math.max(1, Math.hypot(toX - x, toZ - z)), Math.atan2(toX - x, toZ - z)];
    const height = name === "bolt" ? CLOUD_HEIGHT : 1;
    this.#flashes.push({
      style: slash ? "slash" : "bolt",
      area: { shape: "line", x, z, radius, angle, width: 1.8, height },
      age: 0,
    });
    this.#play(slash ? "crit" : "zap");
  }

  /** @param {import("../../../protocol.js").Slot} slot */
  #voice(slot) {
    const evolution = this.#state?.weapons[slot]?.evolution;
    const now = this.#state?.survived ?? 0;
    if (!evolution || Math.abs(now - this.#spokeAt[slot]) < VOICE_GAP) return;
    this.#spokeAt[slot] = now;
    this.#play(evolution);
  }

  /** @param {string} sound */
  #play(sound) {
    this.#sounds.play(sound);
  }
}

/**
 * @param {Area} area a line, a cone or a ring
 * @param {number} count
 */
function pointsIn({ shape, x, z, radius, angle, width }, count) {
  return Array.from({ length: count }, (_, index) => {
    const share = (index + 0.5) / count;
    const turn =
      angle + { line: 0, cone: width * (Math.random() - 0.5), ring: 2 * Math.PI * share, circle: 0 }[shape];
    const out = shape === "ring" ? radius - width / 2 : radius * share;
    return { x: x + out * Math.sin(turn), z: z + out * Math.cos(turn) };
  });
}
