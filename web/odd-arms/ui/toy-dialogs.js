// Tells the toys' code about this game's heroes, weapons and enemies. It is loaded only for a player who has or wants a toy.
import bundle from "virtual:game/odd-arms";
import { addWords } from "../../kit/words/language.js";
import { OwnToys } from "../../toys/shelf/own-toys.js";
import { Preview } from "../../toys/ui/preview.js";
import { ShelfDialog } from "../../toys/ui/shelf-dialog.js";
import { catalogue, slotOf } from "../catalogue.js";
import "../night/words/index.js";
import en from "../words/toys/en.js";
import ja from "../words/toys/ja.js";
import { picture } from "./pictures.js";

/** @import { DrawDialog } from "../../toys/ui/draw-dialog.js" */

addWords({ en, ja });

const idOf = (/** @type {string} */ slot) => slot.slice(slot.indexOf(":") + 1);

/** @type {Record<string, SlotShape>} */
const SHAPES = Object.assign({}, bundle.models.slots, ...Object.values(bundle.models.modes));
/** The slots of enemies, and then of bosses. One figure may serve several kinds, as the nesting doll does. */
const FOES = [false, true].flatMap((bosses) => [
  ...new Set(catalogue.enemies.filter(({ boss }) => boss === bosses).map(({ slot }) => slot)),
]);

/** @param {string} slot */
function useOf(slot) {
  if (FOES.includes(slot)) return slot.startsWith("boss:") ? "boss" : "enemy";
  return idOf(slot) in catalogue.heroes ? "hero" : catalogue.weapons[idOf(slot)]?.slot;
}

/**
 * @param {import("./make-yours.js").ToyContext} setting
 * @param {() => void} onOffline
 */
export function toyDialogs({ stage, modelSlots, portraits, loadout, game }, onOffline) {
  const toys = new OwnToys(modelSlots, (slot) => {
    const use = useOf(slot);
    return use && { use, shape: SHAPES[slot] };
  });
  /** @type {Preview | undefined} */
  let preview;
  /** @type {import("../../toys/ui/controls.js").Host} */
  const host = {
    toys,
    preview: () => (preview ??= new Preview(stage)),
    showPortrait: (slot, canvas) => picture(portraits, FOES.includes(slot) ? slot : idOf(slot), canvas),
    inventPower,
    send: async (toy) => (await visits())?.send(toy),
    receive: async (file) => (await visits())?.receive(file),
    wearers(slot = "") {
      const { hero, returning, shooter } = loadout();
      const first = idOf(slot) in catalogue.heroes ? idOf(slot) : hero;
      const ids = new Set([first, returning, shooter, ...Object.keys(catalogue.weapons)]);
      return [...[...ids].map(slotOf), ...FOES].map((slot) => ({ slot, words: idOf(slot) }));
    },
  };

  // The menu shows a toy's power in place of its hero's gift.
  toys.addEventListener("change", () => game.menu.refresh());

  /** @type {import("../powers/power-dialog.js").PowerDialog | undefined} */
  let powers;
  /** @param {string} slot */
  async function inventPower(slot) {
    const code = await import("../powers/power-dialog.js").catch(onOffline);
    const toy = toys.shelf.idIn(slot);
    if (!code || !toy) return;
    powers ??= new code.PowerDialog(game, toys);
    powers.open(toy, { ...loadout(), hero: idOf(slot) });
  }

  /** @type {import("../visits/visits.js").Visits | undefined} */
  let visiting;
  async function visits() {
    const code = await import("../visits/visits.js").catch(onOffline);
    if (code) visiting ??= new code.Visits(game, host);
    return visiting;
  }

  /** @type {DrawDialog | undefined} */
  let pad;
  /** @type {DrawDialog["open"]} */
  async function draw(slot, again) {
    const code = await import("../../toys/ui/draw-dialog.js").catch(onOffline);
    if (code) pad ??= new code.DrawDialog(host);
    await pad?.open(slot, again);
  }
  const shelf = new ShelfDialog(host, draw);

  /**
   * A picture goes to the pad, and anything but a friend's toy is taken for a model.
   * @param {File} file
   * @param {string} [slot]
   */
  async function drop(file, slot) {
    if (!pad?.isOpen && file.name.endsWith(".toy")) return host.receive(file);
    if (!pad?.isOpen && !file.type.startsWith("image/")) {
      shelf.open(slot);
      return shelf.take(file);
    }
    if (!pad?.isOpen) await draw(shelf.target ?? slot);
    return pad?.take(file);
  }
  return { toys, shelf, draw, drop, inventPower, visits };
}
