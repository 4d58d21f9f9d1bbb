// What a drawing is made of. Places are on a pad of 512 units, and the whole is plain data that is never changed.
import * as v from "valibot";
import { LIMB_KINDS } from "../limbs/kinds.js";
import { STAMPS } from "./stamps.js";

const number = v.pipe(v.number(), v.finite());
const line = { points: v.array(number), width: number, mirror: v.optional(v.boolean()) };

const MARK = v.variant("kind", [
  v.object({ kind: v.literal("stroke"), colour: v.string(), ...line }),
  v.object({ kind: v.literal("erase"), ...line }),
  v.object({
    kind: v.literal("shape"),
    /** In SVG's notation. */
    path: v.string(),
    colour: v.string(),
    edge: v.optional(v.string()),
    /** Whether it goes only where there is no paint yet, or only where there is. */
    where: v.optional(v.picklist(["under", "on"])),
    mirror: v.optional(v.boolean()),
  }),
]);

const STAMP = v.object({ name: v.picklist(Object.keys(STAMPS)), x: number, y: number, size: number });

const LIMB_EDIT = v.object({ x: number, y: number, kind: v.picklist([...LIMB_KINDS, "none"]) });

export const DRAWING = v.object({
  /** A PNG of the whole pad, which lies under the marks. */
  picture: v.optional(v.instance(ArrayBuffer)),
  marks: v.array(MARK),
  /** These lie over the marks, so that colouring in never spoils an eye. */
  stamps: v.array(STAMP),
  /** Its thin limbs stay clear of what lies beside them. One that was stored without this keeps its shape. */
  openGaps: v.optional(v.boolean()),
  /** The player's corrections of the limbs that are found in it. */
  limbs: v.optional(v.array(LIMB_EDIT)),
  /** The id of the toy that it was begun from. */
  of: v.optional(v.string()),
});

/** @typedef {v.InferOutput<typeof MARK>} Mark */
/** @typedef {v.InferOutput<typeof STAMP>} Stamp */
/** @typedef {v.InferOutput<typeof DRAWING>} Drawing */

/** @type {Drawing} */
export const BLANK = { marks: [], stamps: [], openGaps: true };

/** @param {Drawing} drawing */
export const isBlank = ({ picture, marks, stamps }) => !picture && marks.length + stamps.length === 0;

/**
 * Whether two copies of a toy's drawing or file are of one version of it.
 * @param {...(Drawing | ArrayBuffer)} sources
 */
export function sameSource(...sources) {
  const [one, other] = sources.map((source) => {
    if (source instanceof ArrayBuffer) return source.byteLength;
    // Parsing puts the keys in one order.
    const { picture, marks, stamps, limbs } = v.parse(DRAWING, source);
    return JSON.stringify([picture?.byteLength, marks, stamps, limbs]);
  });
  return one === other;
}
