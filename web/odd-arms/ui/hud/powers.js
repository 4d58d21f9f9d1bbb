import { fill, find } from "../../../kit/ui/dom.js";
import { say } from "../../../kit/words/language.js";
import { label } from "./binding.js";

/**
 * How near the nova and the dash are to ready, for keys and for thumbs.
 * @returns {import("../../modes/layer.js").Layer}
 */
export function powers() {
  const hud = find("#hud");
  const novaMeters = [find("#nova-key"), find("#nova")];
  const dashMeters = [find("#keys .card"), find("#dash")];
  const showNova = label(find("#nova-key"), (percent) =>
    say(percent >= 100 ? "novaReady" : "novaCharging", { percent }),
  );
  const showDash = label(find("#dash-key"), (/** @type {number} */ tenths, /** @type {boolean} */ ready) =>
    say(ready ? "dashReady" : "dashIn", { seconds: (tenths / 10).toFixed(1) }),
  );
  let novaEnergy = 0;
  return {
    begin({ catalogue }) {
      novaEnergy = catalogue.nova.energy;
    },
    take({ state: { hero, energy } }) {
      const charge = energy < novaEnergy ? energy / novaEnergy : 1;
      const rested = hero.dashWait > 0 ? 1 - hero.dashWait / hero.dashCooldown : 1;
      showNova(Math.floor(charge * 100));
      showDash(Math.round(hero.dashWait * 10), rested === 1);
      for (const meter of novaMeters) fill(meter, charge);
      for (const meter of dashMeters) fill(meter, rested);
      hud.classList.toggle("charged", charge === 1);
      hud.classList.toggle("rested", rested === 1);
    },
  };
}
