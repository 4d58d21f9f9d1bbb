// Seats a run's bots from the Lab. A page loads it, and the sandbox, only for a party that has one.
import { isLabBot, LAB_BOT } from "../../../kit/rules/players.js";
import { notice } from "../../../kit/ui/notice.js";
import { rowsSoFar } from "../../../lab/sandbox/record.js";
import { Sandbox } from "../../../lab/sandbox/sandbox.js";
import { LabFriend } from "./lab-friend.js";
import { savedBots } from "./saved-bots.js";

/** @import { Stamped } from "../../../kit/rules/protocol.js" */
/** @import { Transport } from "../../../kit/rules/rules.js" */

const SECONDS_BETWEEN_DECISIONS = 0.1;

/** @type {Sandbox[]} each runs one bot at a time */
const sandboxes = [];

/**
 * @param {Pick<import("../../game.js").Game, "rules" | "flow">} game
 * @param {import("../../../kit/rules/game-session.js").GameSession} session
 * @param {Transport} transport
 * @param {import("../../catalogue.js").Frame} first
 * @returns {Promise<Transport["advance"]>} once the bots have caught up with the run. From then on it waits for none
 */
export async function seatLabBots({ rules, flow }, session, transport, first) {
  const { config } = session;
  const seats = [...config.players.keys()].filter((seat) => isLabBot(config.players[seat]));
  const friends = seats.map((seat, index) => {
    const source = savedBots().find(({ id }) => LAB_BOT + id === config.players[seat])?.source;
    sandboxes[index] ??= new Sandbox((load) => load());
    return new LabFriend(sandboxes[index], source, { ...config, seats: [seat] }, (fault, line) =>
      notice(line ? "party.bot.line" : `party.bot.${fault}`, {
        name: config.nicknames[seat],
        line: line ?? "",
      }),
    );
  });
  const isLeft = () => rules.session !== session || flow.phase === "menu";
  const ending = new AbortController();
  const endIfOver = () => {
    if (!isLeft() && flow.phase !== "result") return;
    for (const friend of friends) friend.leave();
    ending.abort();
  };
  flow.addEventListener("phase", endIfOver, ending);
  endIfOver();

  /** @type {(rows: import("../../../kit/rules/protocol.js").Row[], ticks: number) => Promise<unknown>} */
  const tell = (rows, ticks) => {
    for (const friend of friends) friend.take(rows);
    return Promise.all(friends.map((friend) => friend.ask(ticks, SECONDS_BETWEEN_DECISIONS / first.tick)));
  };
  await tell(await rowsSoFar(transport), first.ticks);

  return async (now, commands) => {
    // By now the worker may hold another game.
    if (isLeft()) return new Promise(() => {});
    // Stamped 0, a command acts in the next tick.
    const theirs = friends.flatMap((friend) =>
      friend.commands().map((command) => /** @type {Stamped} */ ([0, ...command, friend.seat])),
    );
    const frame = await transport.advance(now, [...theirs, ...commands]);
    if (!frame.outcome) tell(frame.recorded, frame.ticks);
    return frame;
  };
}
