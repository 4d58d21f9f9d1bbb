// All of online play that a first visit loads.
import { inAddress } from "../../kit/base/address.js";
import { loadPart } from "../../kit/session/on-demand.js";

/**
 * Adds Play online to the party screen, if the page names a room server, and follows a room's link.
 * @param {import("../game.js").Game} game
 */
export function offerOnline(game) {
  const server = document.querySelector("meta[name=rooms]")?.getAttribute("content");
  if (!server) return;
  /** @type {import("../../kit/rooms/room-flow.js").RoomFlow | undefined} */
  let online;
  const open = async (/** @type {string | undefined} */ code) => {
    const part = await loadPart("playOnline", () => import("./online.js"));
    if (part) online ??= part.online(game, new URL(server, location.href).href.replace(/^http/, "ws"));
    online?.open(code);
  };
  game.menu.onOnline = () => open(undefined);
  if (inAddress("room")) open(inAddress("room"));
}
