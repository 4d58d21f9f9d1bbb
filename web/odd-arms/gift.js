// A hero's gift in Night Shift, or the power of the toy that they wear, which takes its place.
import { icon } from "../kit/ui/icons.js";
import { say } from "../kit/words/language.js";
import { guestToys, wornPowers } from "../toys/shelf/worn.js";
import { catalogue, slotOf } from "./catalogue.js";

/** @import { Loadout } from "./protocol.js" */

/**
 * A power's trigger and effect, if this release has both.
 * @param {string} id such as `dash:ice`
 */
export function partsOf(id) {
  const [trigger, effect, ...more] = id.split(":");
  const { triggers, effects } = catalogue.powers;
  const known = Object.hasOwn(triggers, trigger) && effects.includes(effect) && more.length === 0;
  return known ? { trigger, effect } : undefined;
}

/** @param {string} slot of a hero or a toy */
export function powerIn(slot) {
  const power = guestToys.has(slot) ? guestToys.get(slot)?.power : wornPowers.get(slot);
  return power && partsOf(power.id) ? power : undefined;
}

/**
 * The loadout with the power of the toy in a slot, or with none.
 * @template {Loadout} Chosen
 * @param {Chosen} loadout
 * @param {string} [slot]
 */
export function withPower({ power: _, ...loadout }, slot = slotOf(loadout.hero)) {
  const power = powerIn(slot)?.id;
  return /** @type {Chosen} */ (power ? { ...loadout, power } : loadout);
}

/**
 * It needs the words in `powers/words`, which come with Night Shift.
 * @param {string} id
 * @param {string} [name] the player's own
 */
export function powerWords(id, name) {
  const [trigger, effect] = id.split(":");
  const { count } = catalogue.powers.triggers[trigger] ?? {};
  const [when, what] = [say(`when.${trigger}`, { count }), say(`then.${effect}`)];
  const usual = say("power.usualName", {
    when: say(`when.${trigger}.name`),
    what: say(`then.${effect}.name`),
  });
  return { name: name || usual, when, what };
}

/**
 * A setup has no name for its power, so only one that a toy here has goes by the player's.
 * @param {Loadout} loadout
 * @param {string} gift the id of the hero's own
 * @returns {{name: string, text: (string | Element)[]}}
 */
export function giftWords({ hero, power }, gift) {
  if (!power) return { name: say(gift), text: [say(`${gift}.effect`)] };
  const own = powerIn(slotOf(hero));
  const { name, when, what } = powerWords(power, own?.id === power ? own.name : undefined);
  // The fonts have no arrow.
  const arrow = icon("arrow");
  arrow.classList.add("in-text");
  return { name, text: [`${when} `, arrow, ` ${what}`] };
}
