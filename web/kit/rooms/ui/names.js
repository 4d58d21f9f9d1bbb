// What a room's screens call its members and slots.
import { say } from "../../words/language.js";

/** @import { RoomClient } from "../client.js" */
/** @import { SlotState, RoomState } from "../protocol.js" */
/** @typedef {Pick<RoomClient, "you" | "game"> & {room: RoomState}} Inside a client that is in its room */

/**
 * A member's nickname, or else the name of what they play with.
 * @param {Inside} client
 * @param {number} id
 */
export function memberName({ room, game }, id) {
  const slot = slotOf(room, id);
  const nickname = room.members.find((member) => member.id === id)?.nickname;
  return nickname || (slot ? game.nameOf(slot.picks) : say("online.guest", { number: id }));
}

/**
 * The one that a member plays in person.
 * @param {RoomState} room
 * @param {number} id
 */
export const slotOf = ({ slots }, id) => slots.find(({ member, companion }) => member === id && !companion);

/**
 * @param {Inside} client
 * @param {SlotState} slot
 */
export function occupant(client, { picks, member, wins, companion }) {
  const person = client.room.members.find(({ id }) => id === member);
  return person && !companion
    ? { person, name: memberName(client, member), wins: person.wins }
    : { person, name: client.game.nameOf(picks), wins };
}

/** @param {RoomState} room */
export const takenSlots = ({ slots }) => slots.filter(({ member, bot }) => member || bot);

/** @param {Inside} client */
export function watchersLine(client) {
  const { room } = client;
  const watchers = room.members.filter(({ id, online }) => online && !slotOf(room, id));
  const names = watchers.map(({ id }) => memberName(client, id)).join(", ");
  return names && say("online.watchers", { names });
}

/**
 * What is to be said of a taken slot's occupant, beside the name.
 * @param {Inside} client
 * @param {SlotState} slot
 */
export function standing(client, slot) {
  const { you, room, game } = client;
  const { person } = occupant(client, slot);
  if (!person) return say("online.ai", { level: say(game.botWords(slot.bot)) });
  if (slot.companion)
    return person.id === you
      ? say("online.here")
      : say("online.with", { name: memberName(client, person.id) });
  const wish = person.wantsRematch && person.id !== you && "online.wantsRematch";
  const notes = [person.id === you && "online.you", person.id === room.host && "online.host", wish];
  const said = notes.flatMap((key) => (key ? say(key) : [])).join(" · ");
  return said || say(person.online ? "online.connected" : "online.away");
}

/**
 * Who, of the others who are there, has asked for a rematch.
 * @param {Inside} client
 */
export function rematchLine(client) {
  const { you, room } = client;
  const asking = room.members.filter(({ id, online, wantsRematch }) => wantsRematch && online && id !== you);
  const names = asking.map(({ id }) => memberName(client, id)).join(", ");
  return names && say(asking.length > 1 ? "online.rematchMany" : "online.rematchOne", { names });
}
