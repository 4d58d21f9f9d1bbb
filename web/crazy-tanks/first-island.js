import { comingSeed } from "../kit/session/seed.js";
import { find } from "../kit/ui/dom.js";

/**
 * Has the first match's island made while the menu is still being read, and again when its choices change.
 * @param {import("./game.js").Game} game
 * @param {import("../kit/rules/rules-worker.js").RulesWorker} worker
 */
export async function makeIslandAhead({ menu, flow }, worker) {
  const python = await worker.python;
  const begun = new AbortController();
  let [wanted, busy] = [false, false];

  async function make() {
    wanted = true;
    if (busy) return;
    busy = true;
    while (wanted && flow.phase === "menu" && !flow.starting) {
      wanted = false;
      // What is wrong with a lineup is told when it is started.
      await python.foresee({ ...menu.lineup, seed: comingSeed() }).catch(() => {});
    }
    busy = false;
  }

  flow.addEventListener("phase", () => begun.abort());
  for (const event of ["click", "change"])
    find("#menu").addEventListener(event, make, { signal: begun.signal });
  make();
}
