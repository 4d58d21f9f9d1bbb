import { el, find } from "../../../../kit/ui/dom.js";
import { announcer } from "./announcer.js";
import { bossBars } from "./boss-bars.js";
import { News } from "./news.js";
import { pauseNotes } from "./notes.js";
import { pockets } from "./pockets.js";
import { reroll } from "./reroll.js";
import { goal, score } from "./score.js";

/**
 * What Night Shift adds to Classic's HUD.
 * @param {import("../../../../kit/models/portrait.js").Portraits} portraits
 * @param {(stamp: number) => void} onReroll
 * @returns {import("../../../modes/layer.js").Layer[]}
 */
export function nightHud(portraits, onReroll) {
  const [bars, news] = [el("div", { id: "bosses" }), new News(portraits)];
  find("#banner").before(el("div", { id: "headlines" }, bars, news.element));
  return [
    score(),
    goal(),
    pockets(portraits),
    bossBars(bars),
    announcer(news),
    reroll(onReroll),
    pauseNotes(),
  ];
}
