import { writeChildren } from "../../kit/ui/dom.js";
import { drawing } from "../../kit/ui/icons.js";
import { FLAGS } from "../party/emblems.js";
import { chassisPicker, TeamButton } from "../party/screen/pickers.js";
import { solid } from "../ui/glyphs.js";

/** @import { Picks, Request, RoomState, SlotState } from "../../kit/rooms/protocol.js" */

/**
 * A slot's pick counts round the teams that the host has chosen.
 * @param {RoomState} room
 * @param {SlotState} slot
 */
export const teamOf = ({ choices }, { picks }) => Number(picks.team) % Number(choices.teams);

/** What Crazy Tanks adds to a slot's row: its flag's emblem, its chassis and its team. */
export class SlotPicks {
  #row;
  #index;
  #chassis;
  #team;

  /**
   * @param {import("../../kit/rooms/ui/slot-row.js").SlotRow} row
   * @param {number} index
   * @param {(request: Request) => void} [send] without it, they only tell
   */
  constructor(row, index, send) {
    const pick = (/** @type {Picks} */ picks) => send?.({ kind: "pick", slot: index, picks });
    this.#row = row;
    this.#index = index;
    this.#chassis = send && chassisPicker((tank) => pick({ tank }));
    this.#team = new TeamButton((team) => pick({ team: String(team) }));
    row.picks.append(this.#chassis ?? "", this.#team.element);
  }

  /** @param {import("../../kit/rooms/room-flow.js").InRoom} client */
  show({ room, you, hosting }) {
    const slot = room.slots[this.#index];
    if (!slot) return;
    const own = slot.member === you;
    writeChildren(this.#row.emblem, drawing(solid(FLAGS[slot.picks.colour])));
    this.#team.show(teamOf(room, slot), Number(room.choices.teams), !this.#chassis || !(own || hosting));
    if (this.#chassis)
      Object.assign(this.#chassis, { value: slot.picks.tank, disabled: !(own || (hosting && slot.bot)) });
  }
}
