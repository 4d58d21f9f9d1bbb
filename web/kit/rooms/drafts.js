// What a player has played and their room has not confirmed, so that it outlives a reload.
import * as v from "valibot";
import { Store } from "../storage/store.js";

/** @import { Move } from "../rules/protocol.js" */

const MOST_DRAFTS = 5;
const ROW = v.array(v.union([v.number(), v.string()]));
const MOVE = v.object({ since: v.number(), until: v.number(), rows: v.array(ROW) });

const store = new Store("private:room-drafts", {
  version: 1,
  schema: v.object({ drafts: v.array(v.object({ owner: v.string(), move: MOVE })) }),
  fresh: { drafts: [] },
});

/**
 * One that the room has taken since stays here too, and the rules ignore it.
 * @param {string} owner names a room, a match and a seat
 */
export const draftOf = (owner) => store.data.drafts.find((draft) => draft.owner === owner)?.move;

/**
 * @param {string} owner
 * @param {Move} move
 */
export function keepDraft(owner, move) {
  store.update(({ drafts }) => ({
    drafts: [{ owner, move }, ...drafts.filter((draft) => draft.owner !== owner)].slice(0, MOST_DRAFTS),
  }));
}
