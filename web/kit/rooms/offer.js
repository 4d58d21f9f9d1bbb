// All of online play that a first visit loads.
import { inAddress } from "../base/address.js";
import { loadPart } from "../session/on-demand.js";

/**
 * Follows a room's link, and gives what opens online play. It gives nothing if the page names no room server.
 * @param {(server: string) => Promise<{open: (code?: string) => void} | undefined>} load called once it is wanted
 */
export function offerOnline(load) {
  const server = document.querySelector("meta[name=rooms]")?.getAttribute("content");
  if (!server) return undefined;
  /** @type {ReturnType<typeof load> | undefined} */
  let online;
  const open = async (/** @type {string | undefined} */ code) => {
    online ??= loadPart("playOnline", () => load(new URL(server, location.href).href.replace(/^http/, "ws")));
    const rooms = await online;
    if (rooms) rooms.open(code);
    else online = undefined;
  };
  if (inAddress("room")) open(inAddress("room"));
  return () => open(undefined);
}
