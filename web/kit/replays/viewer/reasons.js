import { say } from "../../words/language.js";
import { titleOf } from "../dialogs/dialog.js";

/** @import { Cause, Limits, Refusal } from "../../rules/protocol.js" */

/**
 * Why a replay file did not open, in words.
 * @param {Partial<Omit<Refusal, "refused">> & {refused: Cause | "unreadable"}} refusal
 * @param {Limits} limits
 */
export function reasonFor({ refused, game = "", between }, limits) {
  if (between) return say("replays.file.diverged", { since: between[0], until: between[1] });
  return say(`replays.file.${refused}`, {
    game: titleOf(game),
    megabytes: limits.bytes / 1e6,
    commands: limits.commands,
    minutes: limits.seconds / 60,
  });
}
