// What tells the players apart, and each one's own part of a party's frames.
import { drawing } from "../../kit/ui/icons.js";

/** @import { Frame } from "../catalogue.js" */
/** @import { Run } from "../modes/layer.js" */
/** @import { Event, Loadout, PlayerState, Setup, State } from "../protocol.js" */

/** @type {(corners: number, radius: number, turn: number, drop?: number) => number[]} x and y in turn, y down */
const polygon = (corners, radius, turn, drop = 0) =>
  Array.from({ length: corners }, (_, corner) => {
    const angle = (2 * Math.PI * (corner + turn)) / corners;
    return [radius * Math.sin(angle), drop - radius * Math.cos(angle)];
  }).flat();

/** No enemy, warning or crystal has one of these colours. Each shape lies within 1 of its number. */
export const SEATS = [
  { colour: "#38b9ff", shape: polygon(32, 0.82, 0) },
  { colour: "#ff6fbd", shape: polygon(3, 1.04, 0, 0.16) },
  { colour: "#aef23e", shape: polygon(4, 1.02, 0.5) },
  { colour: "#ffa526", shape: polygon(4, 0.98, 0) },
];

/**
 * A player's number, in their shape and colour.
 * @param {number} seat
 */
export function badge(seat) {
  const { colour, shape } = SEATS[seat];
  const points = shape.map((along) => (12 + 11 * along).toFixed(2));
  const svg = drawing(
    `<polygon points="${points}" fill="${colour}"/><text x="12" y="${seat === 1 ? 18.4 : 16.8}">${seat + 1}</text>`,
  );
  svg.setAttribute("class", "badge");
  return svg;
}

/**
 * @param {Setup} setup
 * @returns {Loadout[]} by seat
 */
export const loadoutsOf = (setup) =>
  [setup, ...(setup.friends ?? [])].map(({ hero, returning, shooter }) => ({ hero, returning, shooter }));

/** The kinds of event that happen to one hero. The first seat's have no `seat`. */
const OWN_EVENTS = new Set(
  "hurt heal pickup upgrade dash nova shoot throw frenzy perk evolve warning capsule reroll down wound-up".split(
    " ",
  ),
);

/**
 * Whose event it is. One that is nobody's goes to the `lead`.
 * @type {(event: Event, lead: number) => number}
 */
export const seatOf = (event, lead) =>
  OWN_EVENTS.has(event.kind) ? ("seat" in event && event.seat) || 0 : lead;

/** @type {(party: State["party"], seat: number) => boolean} whether a nova of that seat's would join a friend's */
export const canJoin = (party, seat) => Boolean(party?.joining.length && !party.joining.includes(seat));

/** @type {(state: State) => PlayerState[]} by seat */
export const playersOf = (state) => [state, ...(state.party?.friends ?? [])];

/** @type {(state: State, seat: number) => State} as that seat's player would have it alone */
export const stateFor = (state, seat) =>
  seat ? { ...state, gift: undefined, summary: undefined, ...state.party?.friends[seat - 1] } : state;

/**
 * A party's frame as a lone hero's, so that the layers of a solo run can show any seat.
 * @param {Frame} frame
 * @param {number} seat
 * @returns {Frame}
 */
export function frameFor(frame, seat) {
  const { state, arrays } = frame;
  const own = (/** @type {string} */ name) => arrays[seat ? `${name}${seat}` : name];
  return {
    ...frame,
    state: stateFor(state, seat),
    arrays: { ...arrays, orbiters: own("orbiters"), blades: own("blades"), shots: own("shots") },
  };
}

/** @type {(run: Run, seat: number, figure: string) => Run} */
export const runFor = ({ setup, catalogue }, seat, figure) => ({
  catalogue,
  setup: { ...setup, ...(seat && { power: undefined, ...setup.friends?.[seat - 1] }), hero: figure },
});
