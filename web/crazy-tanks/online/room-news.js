// What a room knows of a match, and the page's own copy of the rules does not.
import { isAiming, VOLLEY } from "../catalogue.js";

/** @import { Frame, State } from "../catalogue.js" */
/** @import { RoomMatch } from "../../kit/rooms/match.js" */
/** @import { Choices, RoomState } from "../../kit/rooms/protocol.js" */

/** @param {Choices} choices */
export const timerChoice = ({ turns }) => (turns === VOLLEY ? "roundTimer" : "timer");

/**
 * Whether a volley's seats are still playing in private.
 * @param {State} state
 */
export const isPlanning = (state) => isAiming(state) || ["jump", "waiting"].includes(state.phase);

/**
 * Notes on the frame's tanks who is ready, and the crates that this page has asked for.
 * @param {Frame} frame
 * @param {RoomState} room
 * @param {Pick<RoomMatch, "asides" | "began">} match
 */
export function addRoomNews({ state, ticks }, { turn }, { asides, began }) {
  // During a flight, the room is in the next round already.
  const awaited = isPlanning(state) && ticks >= (turn?.since ?? Infinity) && turn?.awaited;
  // The room has played to the end by the time that the last person is out.
  const tooLate = !state.tanks.some(({ fate }, seat) => !fate && began.members[seat]);
  for (const [seat, tank] of state.tanks.entries()) {
    if (awaited && !tank.fate && !awaited.includes(seat)) tank.ready = true;
    const [, , , x = 0, z = 0] = asides.get(seat) ?? [];
    if (tooLate) Object.assign(tank, { gifts: 0, wish: null });
    else if (asides.has(seat)) tank.wish = [Number(x), state.sea, Number(z)];
  }
}

/**
 * Of the turn or the round on screen, if its timer is running.
 * @param {import("../../kit/rooms/room-flow.js").InRoom} client
 * @param {State} state
 */
export function secondsLeft({ room, match, status, toldAt }, state) {
  const { turn, choices } = room;
  const volley = state.turns === VOLLEY;
  const running = volley ? isPlanning(state) : turn?.seat === state.seat && isAiming(state);
  if (!running || turn?.endsIn === undefined || status !== "connected") return undefined;
  // People who share a device aim one after another, so each has the time.
  const people = match?.began.members.filter((member, seat) => member && !state.tanks[seat].fate) ?? [];
  const sharing = volley
    ? Math.max(...people.map((one) => people.filter((other) => other === one).length))
    : 1;
  const left = turn.endsIn - (performance.now() - toldAt) / 1000;
  return Math.max(0, Math.min(left, sharing * Number(choices[timerChoice(choices)])));
}
