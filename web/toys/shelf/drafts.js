// Unfinished drawings, in IndexedDB. There is more than one only when tabs have drawn side by side.
import * as v from "valibot";
import { Database } from "../../kit/storage/database.js";
import { DRAWING } from "../pad/drawing.js";

/** @import { Drawing } from "../pad/drawing.js" */

/** @typedef {{key: string, revision?: number, drawing: Drawing, cleared: boolean}} Draft */

const FIRST_KEY = "draft";
const stored = new Database("toys-draft", {
  version: 1,
  schema: v.object({
    ...DRAWING.entries,
    saved: v.optional(v.number()),
    /** Tells a tab whether another has written here since it did. */
    revision: v.optional(v.number()),
    /** It is off the pad, and kept for Undo. */
    cleared: v.optional(v.boolean()),
  }),
});

/** One pad's hold on a draft. It never writes over what another pad has written. */
export class Drafts {
  /** @type {Pick<Draft, "key" | "revision"> | undefined} */
  #held;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * The newest first.
   * @returns {Promise<(Draft & {held: boolean})[]>}
   */
  async list() {
    await this.#queue;
    return (await stored.entries())
      .sort(([, one], [, other]) => (other.saved ?? 0) - (one.saved ?? 0))
      .map(([key, { saved, revision, cleared = false, ...drawing }]) => {
        return { key, revision, cleared, drawing, held: this.#holds(key, revision) };
      });
  }

  /** @param {Draft} [draft] the one that saves go to from now on, or none for a new one */
  hold(draft) {
    this.#inTurn(async () => {
      this.#held = draft;
    });
  }

  /**
   * @param {Drawing} drawing
   * @param {boolean} [cleared]
   */
  save(drawing, cleared) {
    return this.#inTurn(async () => {
      const [revision] = crypto.getRandomValues(new Uint32Array(1));
      const record = { ...drawing, cleared, revision, saved: Date.now() };
      let key = this.#held?.key ?? FIRST_KEY;
      let free = true;
      let kept = await stored.update(key, (old) => {
        free = !old || Boolean(old.cleared) || this.#holds(key, old.revision);
        return free ? record : old;
      });
      if (!free) {
        key = `${FIRST_KEY}-${revision}`;
        kept = await stored.put(key, record);
      }
      if (kept) this.#held = { key, revision };
    });
  }

  /** Deletes the one that it holds, unless another pad has gone on with that. */
  discard() {
    return this.#inTurn(async () => {
      const key = this.#held?.key;
      if (key) await stored.update(key, (old) => (this.#holds(key, old?.revision) ? undefined : old));
      this.#held = undefined;
    });
  }

  /** @type {(key: string, revision: number | undefined) => boolean} */
  #holds = (key, revision) => key === this.#held?.key && revision === this.#held.revision;

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    this.#queue = this.#queue.then(work);
    return this.#queue;
  }
}
