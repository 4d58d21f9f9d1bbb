// Small pieces that the room's screens share.
import { say } from "../../kit/words/language.js";

/** @import { ChairState, RoomState } from "../../kit/rooms/protocol.js" */

/**
 * A member's nickname, or else the name of their tank.
 * @param {RoomState} room
 * @param {number} id
 */
export function memberName({ members, chairs }, id) {
  const chair = chairs.find(({ member }) => member === id);
  const nickname = members.find((member) => member.id === id)?.nickname;
  return nickname || (chair ? say(`tank.${chair.tank}`) : say("online.guest", { number: id }));
}

/**
 * @param {RoomState} room
 * @param {ChairState} chair
 */
export function occupant(room, { tank, member, wins }) {
  const person = room.members.find(({ id }) => id === member);
  return {
    person,
    name: person ? memberName(room, member) : say(`tank.${tank}`),
    wins: person?.wins ?? wins,
  };
}

/** @param {RoomState} room */
export const takenChairs = ({ chairs }) => chairs.filter(({ member, bot }) => member || bot);

/** @param {RoomState} room */
export function watchersLine(room) {
  const watchers = room.members.filter(
    ({ id, online }) => online && !room.chairs.some(({ member }) => member === id),
  );
  const names = watchers.map(({ id }) => memberName(room, id)).join(", ");
  return names && say("online.watchers", { names });
}

/**
 * What is to be said of a chair's occupant, beside the name.
 * @param {import("../../kit/rooms/client.js").RoomClient} client
 * @param {RoomState} room
 * @param {ChairState} chair
 */
export function standing({ you }, room, chair) {
  const { person } = occupant(room, chair);
  if (!person)
    return chair.bot ? say("online.ai", { level: say(`level.${chair.bot}`) }) : say("online.empty");
  const notes = [person.id === you && "you", person.id === room.host && "online.host"];
  const said = notes.flatMap((key) => (key ? say(key) : [])).join(" · ");
  return said || say(person.online ? "online.connected" : "online.away");
}
