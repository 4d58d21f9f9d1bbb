// All of visiting toys that a first visit loads.
import { dropFragment, inAddress } from "../../kit/base/address.js";
import { toyInLink } from "../../kit/base/toy-link.js";
import { anyToys, guestToys } from "../../toys/shelf/worn.js";

/** @typedef {Pick<import("../game.js").Game, "visits">} Game */

/**
 * Greets a toy in the page's address, where it stays for a reload until the player has done with it.
 * @param {Game} game
 */
export function followToyLinks(game) {
  async function follow() {
    const { hash } = location;
    const toy = toyInLink(hash);
    if (toy === undefined || inAddress("challenge") !== undefined) return;
    const visits = await game.visits();
    await visits?.receive(toy);
    if (visits && location.hash === hash) dropFragment();
  }
  addEventListener("hashchange", follow);
  follow();
}

/**
 * @param {Game} game
 * @returns {import("../../kit/replays/adapter.js").Drawings}
 */
export const drawingsOf = (game) => ({
  async own(config, session) {
    const visits = (guestToys.size > 0 || (await anyToys())) && (await game.visits());
    return visits ? visits.own(config, session) : [];
  },
  wear: async (config, drawings) => (await game.visits())?.wear(config, drawings),
  takeOff: async () => guestToys.size > 0 && (await game.visits())?.takeOff(),
});
