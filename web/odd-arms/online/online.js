import bundle from "virtual:game/odd-arms";
import { LiveMatch } from "../../kit/rooms/live/match.js";
import { fetchNetplay } from "../../kit/rooms/live/netplay.js";
import { RoomFlow } from "../../kit/rooms/room-flow.js";
import { RoomMenus } from "../../kit/rooms/ui/menus.js";
import { find } from "../../kit/ui/dom.js";
import { addWords, say } from "../../kit/words/language.js";
import { SEATS } from "../party/seats.js";
import { BUDDY } from "../party/setup/table.js";
import { Crew } from "./crew.js";
import { RoomHud } from "./hud.js";
import { Lobby } from "./lobby.js";
import { RoomToys } from "./toys.js";
import en from "./words/en.js";
import ja from "./words/ja.js";
import "./styles/lobby.css";
import "./styles/match.css";

addWords({ en, ja });

/**
 * Gives the kit's rooms this game and its screens. Gives nothing if the player has been told that it cannot be had.
 * @param {import("../game.js").Game} game
 * @param {string} server its socket's address
 */
export async function online(game, server) {
  const { flow, replays, rules } = game;
  const [netplay, party] = await Promise.all([
    fetchNetplay(rules.worker, bundle.name, "HeroPrediction"),
    game.loadParty(),
  ]);
  if (!party) return undefined;
  const crew = new Crew(game.portraits);
  const toys = new RoomToys(game, (slot) => crew.seatOf(slot));
  const hud = new RoomHud(game, party.roster, (request) => rooms.inside?.send(request));
  const isAway = () => flow.phase === "paused";
  /** @type {import("../../kit/rooms/client.js").OnlineGame} */
  const oddArms = {
    name: bundle.name,
    editions: bundle.facts.editions,
    releases: [],
    worker: rules.worker,
    slots: SEATS.length,
    bots: [BUDDY],
    botWords: () => "party.buddy",
    nameOf: ({ hero }) => say(hero),
    colourOf: (_, slot) => String(crew.seatOf(slot)),
    makeMatch: (began, member, kit) =>
      new LiveMatch(began, member, {
        ...kit,
        netplay,
        isAway,
        onProgress: (done) => hud.showProgress(done),
        amendReplay: (file) => toys.addTo(file, began.members),
      }),
  };
  /** @type {RoomFlow} */
  const rooms = new RoomFlow(server, oddArms, { flow, replays }, (actions) => {
    const lobby = new Lobby(game, oddArms, actions);
    const menus = new RoomMenus(oddArms, actions);
    crew.picture(lobby.slots);
    crew.picture(menus.slots);
    find("#crew").append(toys.controlsFor(lobby.slots));
    find("#paused .roll ul").after(toys.controlsFor(menus.slots));
    return {
      show(client) {
        crew.show(client?.room, client?.you);
        toys.show(client);
        menus.show(client);
        lobby.show(client);
        hud.show(client);
      },
      showEmote: (client, emoted) => hud.feed.showEmote(client, emoted),
      showTimeout() {},
    };
  });
  document.addEventListener("visibilitychange", () => {
    const match = rooms.inside?.match;
    if (match instanceof LiveMatch) match.leaveIfHidden();
  });
  return rooms;
}
