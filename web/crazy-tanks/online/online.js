import bundle from "virtual:game/crazy-tanks";
import { RoomFlow } from "../../kit/rooms/room-flow.js";
import { RoomMenus } from "../../kit/rooms/ui/menus.js";
import { addWords, say } from "../../kit/words/language.js";
import { catalogue, LETTING_GO, MOST_TANKS, setupOf, VOLLEY } from "../catalogue.js";
import { RoomHud } from "./hud.js";
import { Lobby } from "./lobby.js";
import { SlotPicks } from "./slot-picks.js";
import en from "./words/en.js";
import ja from "./words/ja.js";
import ko from "./words/ko.js";
import zh from "./words/zh-Hans.js";
import "./lobby.css";
import "./match.css";

addWords({ en, ja, ko, "zh-Hans": zh });

/**
 * Gives the kit's rooms this game and its screens.
 * @param {import("../game.js").Game} game
 * @param {string} server its socket's address
 */
export function online(game, server) {
  const { flow, replays } = game;
  /** @type {import("../../kit/rooms/client.js").OnlineGame} */
  const tanks = {
    name: bundle.name,
    editions: bundle.facts.editions,
    releases: LETTING_GO,
    worker: replays.rules.worker,
    slots: MOST_TANKS,
    bots: catalogue.levels,
    botWords: (bot) => `level.${bot}`,
    nameOf: ({ tank }) => say(`tank.${tank}`),
    colourOf: ({ colour }) => colour,
    sharesDevices: true,
    asides: ["drop"],
    playsAtOnce: (config) => setupOf(config).turns === VOLLEY,
  };
  const rooms = new RoomFlow(server, tanks, { flow, replays }, (actions) => {
    const lobby = new Lobby(game, tanks, actions);
    const menus = new RoomMenus(tanks, actions);
    const picks = menus.slots.map((row, index) => new SlotPicks(row, index));
    const hud = new RoomHud(actions.send);
    replays.rules.listen((frame) => {
      if (rooms.inside && replays.rules.session.source === "room") hud.draw(rooms.inside, frame);
    });
    return {
      show(client) {
        menus.show(client);
        lobby.show(client);
        if (client) for (const slot of picks) slot.show(client);
      },
      showEmote: (client, emoted) => hud.feed.showEmote(client, emoted),
      showTimeout: (client, seat) => hud.showTimeout(client, seat),
    };
  });
  return rooms;
}
