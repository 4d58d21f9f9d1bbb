// All that a first visit loads of playing against a bot from the Lab.
import { takeFromAddress } from "../../kit/base/address.js";
import { isLabBot } from "../../kit/rules/players.js";
import { loadPart } from "../../kit/session/on-demand.js";

const load = () => loadPart("level.bot", () => import("./rival.js"));

/**
 * Follows the Lab's link, and seats the bot of any match that begins or is carried on with one.
 * @param {import("../../kit/replays/replays.js").Replays} replays
 */
export function offerRival(replays) {
  const { rules, flow } = replays;
  rules.listen((first) => {
    const { session } = rules;
    const { transport } = session;
    if (!(transport && session.source === "local" && first.config?.players.some(isLabBot))) return;
    const seated = load().then((part) => part?.seat(replays, session, transport, first));
    session.transport = {
      ...transport,
      async advance(now, commands) {
        const rival = await seated;
        // The match waits under Continue.
        if (!rival) flow.toMenu();
        return rival?.advance(now, commands) ?? first;
      },
    };
  });
  const id = takeFromAddress("rival");
  if (id) load().then((part) => part?.invite(replays, id));
}
