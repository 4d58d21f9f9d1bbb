import { RoomLobby } from "../../kit/rooms/ui/lobby.js";
import { takenSlots } from "../../kit/rooms/ui/names.js";
import { say } from "../../kit/words/language.js";
import { Terms } from "../party/screen/terms.js";
import { Choice } from "../ui/choice.js";
import { timerChoice } from "./room-news.js";
import { SlotPicks, teamOf } from "./slot-picks.js";

/** @import { Choices, RoomState, SlotState } from "../../kit/rooms/protocol.js" */
/** @import { InRoom } from "../../kit/rooms/room-flow.js" */

/** Seconds for a turn and for a volley's round, as the server offers them. */
const TIMERS = { timer: [45, 90, 0], roundTimer: [20, 45, 90, 0] };

/** A room between matches. It takes the place of the menu's panels, and stands its tanks on the menu's island. */
export class Lobby {
  /** @type {SlotState[]} as they were last shown */
  #slots = [];
  #game;
  #frame;
  #picks;
  #terms;
  #timers;

  /**
   * @param {import("../game.js").Game} game
   * @param {import("../../kit/rooms/client.js").OnlineGame} tanks
   * @param {import("../../kit/rooms/room-flow.js").RoomActions} actions
   */
  constructor(game, tanks, actions) {
    const choose = (/** @type {Choices} */ choices) => actions.send({ kind: "choose", choices });
    this.#game = game;
    this.#frame = new RoomLobby(tanks, actions, "start");
    this.#picks = this.#frame.slots.map((row, index) => new SlotPicks(row, index, actions.send));
    this.#terms = new Terms(choose);
    this.#timers = Object.entries(TIMERS).map(([name, options]) => {
      const words = (/** @type {number} */ seconds) => `online.timer.${seconds}`;
      const row = new Choice("online.timer", options, (seconds) => choose({ [name]: seconds }), words);
      this.#terms.element.append(row.element);
      return { name, row };
    });
    this.#frame.terms.append(this.#terms.element);
  }

  /** @param {InRoom} [client] */
  show(client) {
    this.#stage(client?.room);
    this.#frame.show(client, client && isOneTeam(client.room) ? say("online.oneTeam") : "");
    if (!client) return;
    const { room, hosting } = client;
    for (const picks of this.#picks) picks.show(client);
    this.#terms.show(/** @type {import("../party/screen/terms.js").Chosen} */ (room.choices), !hosting);
    for (const { name, row } of this.#timers) {
      row.element.hidden = name !== timerChoice(room.choices);
      row.show(room.choices[name], !hosting);
    }
  }

  /** @param {RoomState} [room] */
  #stage(room) {
    const [before, taken] = [this.#slots, room ? takenSlots(room) : []];
    this.#slots = room?.slots ?? [];
    this.#game.poster = room && {
      setup: {
        tanks: taken.map(({ picks }) => picks.tank),
        colours: taken.map(({ picks }) => picks.colour),
        island: String(room.choices.island),
        rules: String(room.choices.rules),
      },
    };
    const isNew = (/** @type {SlotState} */ slot) => {
      const was = before[this.#slots.indexOf(slot)];
      return (
        was && (was.member !== slot.member || was.bot !== slot.bot || was.picks.tank !== slot.picks.tank)
      );
    };
    if (taken.some(isNew)) this.#game.salute(taken.findIndex(isNew));
  }
}

/** @param {RoomState} room */
const isOneTeam = (room) =>
  Boolean(room.choices.teams) && new Set(takenSlots(room).map((slot) => teamOf(room, slot))).size < 2;
