import * as v from "valibot";

/** @import { Device } from "../../kit/input/bindings.js" */

const device = /** @type {v.GenericSchema<Device>} */ (
  v.pipe(v.string(), v.regex(/^(keys|leftKeys|rightKeys|touch|pad\d+)$/))
);

const NOTE = v.object({
  // By seat.
  devices: v.array(v.nullable(device)),
  toys: v.array(v.string()),
  // The best score that this run has set, or 0.
  record: v.number(),
});

/** @typedef {v.InferOutput<typeof NOTE>} Note what is saved with a party's run, besides what the rules know */

/** @param {import("../../kit/rules/game-session.js").GameSession} session */
export function noteOf({ credited }) {
  const { success, output } = v.safeParse(NOTE, credited);
  return success ? output : undefined;
}
