// Small pieces that the room's screens share.
import { say } from "../../kit/words/language.js";

/** @import { SlotState, RoomState } from "../../kit/rooms/protocol.js" */

/**
 * A member's nickname, or else the name of their tank.
 * @param {RoomState} room
 * @param {number} id
 */
export function memberName({ members, slots }, id) {
  const slot = slots.find(({ member }) => member === id);
  const nickname = members.find((member) => member.id === id)?.nickname;
  return nickname || (slot ? say(`tank.${slot.picks.tank}`) : say("online.guest", { number: id }));
}

/**
 * @param {RoomState} room
 * @param {SlotState} slot
 */
export function occupant(room, { picks, member, wins }) {
  const person = room.members.find(({ id }) => id === member);
  return {
    person,
    name: person ? memberName(room, member) : say(`tank.${picks.tank}`),
    wins: person?.wins ?? wins,
  };
}

/** @param {RoomState} room */
export const takenSlots = ({ slots }) => slots.filter(({ member, bot }) => member || bot);

/** @param {RoomState} room */
export function watchersLine(room) {
  const watchers = room.members.filter(
    ({ id, online }) => online && !room.slots.some(({ member }) => member === id),
  );
  const names = watchers.map(({ id }) => memberName(room, id)).join(", ");
  return names && say("online.watchers", { names });
}

/**
 * What is to be said of a slot's occupant, beside the name.
 * @param {import("../../kit/rooms/client.js").RoomClient} client
 * @param {RoomState} room
 * @param {SlotState} slot
 */
export function standing({ you }, room, slot) {
  const { person } = occupant(room, slot);
  if (!person) return slot.bot ? say("online.ai", { level: say(`level.${slot.bot}`) }) : say("online.empty");
  const wish = person.wantsRematch && person.id !== you && "online.wantsRematch";
  const notes = [person.id === you && "you", person.id === room.host && "online.host", wish];
  const said = notes.flatMap((key) => (key ? say(key) : [])).join(" · ");
  return said || say(person.online ? "online.connected" : "online.away");
}

/**
 * Who, of the others who are there, has asked for a rematch.
 * @param {import("../../kit/rooms/client.js").RoomClient} client
 * @param {RoomState} room
 */
export function rematchLine({ you }, room) {
  const asking = room.members.filter(({ id, online, wantsRematch }) => wantsRematch && online && id !== you);
  const names = asking.map(({ id }) => memberName(room, id)).join(", ");
  return names && say(asking.length > 1 ? "online.rematchMany" : "online.rematchOne", { names });
}
