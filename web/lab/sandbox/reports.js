// A bot shares its Python with the code that reports on it, so every report may be a lie.
import * as v from "valibot";
import { ALL_REPORTS, LONGEST_REPORT } from "./limits.js";

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const number = v.pipe(v.number(), v.finite());
const text = (/** @type {number} */ longest) => v.pipe(v.string(), v.maxLength(longest));
const place = v.pipe(v.array(number), v.minLength(2), v.maxLength(3));
const drawn = { at: place, colour: v.pipe(v.string(), v.regex(/^([a-z]{3,20}|#[\da-f]{3,8})$/i)) };

// Python counts an emoji as one character, and JavaScript as two.
const DRAWING = v.variant("kind", [
  v.object({ kind: v.literal("point"), ...drawn }),
  v.object({ kind: v.literal("line"), ...drawn, to: place }),
  v.object({ kind: v.literal("text"), ...drawn, text: text(160) }),
]);

const MISTAKE = v.object({
  cause: v.picklist(["error", "too-long", "memory", "not-in-lab"]),
  traceback: text(8000),
  line: v.optional(v.pipe(count, v.minValue(1))),
});

/** Loading the file and making the bot take a few messages, and no game time. */
const OPENING_MESSAGES = 8;

/** @typedef {ReturnType<ReportReader["read"]>} Report */

/** Reads one run's reports, in order. */
export class ReportReader {
  /** The game's ticks that have been played. */
  until = 0;
  #schema;
  #facts;
  #lastDecision = -1;
  #commands = 0;
  #characters = 0;
  #messages = 0;

  /** @param {SandboxFacts} facts */
  constructor(facts) {
    this.#facts = facts;
    const value = v.pipe(v.number(), v.minValue(-facts.largestValue), v.maxValue(facts.largestValue));
    const decision = v.object({
      tick: count,
      commands: v.pipe(v.array(v.tuple([v.picklist(facts.commands), value, value])), v.maxLength(1000)),
      drawings: v.pipe(v.array(DRAWING), v.maxLength(300)),
      printed: text(20_010),
    });
    this.#schema = v.object({
      until: v.pipe(count, v.maxValue(facts.mostTicks)),
      decision: v.optional(decision),
      done: v.optional(v.boolean(), false),
      mistake: v.optional(MISTAKE),
    });
  }

  /** A game that rests can ask its bot twice at one tick. */
  askAgain() {
    this.#lastDecision = -1;
    this.#messages -= 2;
  }

  /** Counts a message of any kind. Throws if they come faster than the game moves. */
  count() {
    if (++this.#messages > this.until + OPENING_MESSAGES) throw new RangeError("Too many messages");
  }

  /**
   * Throws if it is malformed, too large or out of order.
   * @param {string} json
   */
  read(json) {
    this.#characters += json.length;
    if (json.length > LONGEST_REPORT || this.#characters > ALL_REPORTS) throw new RangeError("Too large");
    const report = v.parse(this.#schema, JSON.parse(json), { abortEarly: true });
    const { until, decision } = report;
    this.#commands += decision?.commands.length ?? 0;
    if (this.#commands > this.#facts.mostCommands) throw new RangeError("Too many commands");
    if (until < this.until || (decision && (decision.tick !== until || until <= this.#lastDecision)))
      throw new RangeError("Out of order");
    this.until = until;
    if (decision) this.#lastDecision = until;
    return report;
  }
}
