import { clockTime } from "../../../kit/replays/captions.js";
import { find } from "../../../kit/ui/dom.js";
import { say } from "../../../kit/words/language.js";
import { label } from "./binding.js";

const LAST_SECONDS = 10;

/**
 * The clock, the wave, the streak and the enemies defeated.
 * @returns {import("../../modes/layer.js").Layer}
 */
export function scoreboard() {
  const hud = find("#hud");
  const showTime = label(find("#countdown b"), clockTime);
  const showWave = label(find("#wave"), (wave) => say("wave", { wave }));
  const showKills = label(find("#kills b"));
  const showStreak = label(find("#streak b"), (streak) => `×${streak}`);
  const nameStreak = label(find("#streak span"), (/** @type {string} */ key) => say(key));
  return {
    take({ state: { phase, survived, secondsLeft, wave, kills, streak, frenzy } }) {
      showTime(phase === "overtime" ? Math.floor(survived) : Math.ceil(secondsLeft));
      showWave(wave);
      showKills(kills);
      showStreak(streak);
      nameStreak(frenzy ? "frenzy" : "streak");
      hud.classList.toggle("frenzy", frenzy);
      hud.classList.toggle("nearly", phase === "playing" && secondsLeft <= LAST_SECONDS);
    },
  };
}
