// Who wears a toy. It is apart from the shelf, so that a screen can ask without loading the code that makes one.
import { keys } from "idb-keyval";
import * as v from "valibot";
import { Database, objectStore } from "../../kit/storage/database.js";
import { PREFIX } from "../../kit/storage/keys.js";

export const BYTES = v.instance(ArrayBuffer);
/** A quaternion. */
export const ROTATION = v.pipe(
  v.array(v.number()),
  v.check((parts) => parts.length === 4 && Math.abs(Math.hypot(...parts) - 1) < 1e-3),
);

/** A game's id for it, such as `dash:ice`, and the player's name for it, which may be empty. */
export const POWER = v.object({ id: v.string(), name: v.string() });

/** @typedef {v.InferOutput<typeof POWER>} Power */

/** The id of the toy on the shelf, by slot. */
export const outfits = new Database("toys-worn", { version: 1, schema: v.object({ toy: v.string() }) });

/** Releases without a shelf kept an imported file under its slot. */
export const earlierModels = new Database("odd-arms", {
  version: 1,
  schema: v.object({ name: v.string(), imported: v.number(), bytes: BYTES, rotation: ROTATION }),
});

/** Only its keys are read here. */
const shelved = objectStore(`${PREFIX}toys`);

export const anyToys = async () =>
  (await keys(shelved).catch(() => [])).length + (await earlierModels.keys()).length > 0;

/** @type {Map<string, string>} by slot */
export const wornNames = new Map();

/** @type {Map<string, Power | undefined>} by slot */
export const wornPowers = new Map();

/** @type {Map<string, {name: string, power?: Power}>} by slot: other people's, which cover the player's own for a while */
export const guestToys = new Map();

/**
 * The name of the player's own toy in a slot, if there is one.
 * @param {string} slot
 */
export const wornName = (slot) => guestToys.get(slot)?.name ?? wornNames.get(slot);
