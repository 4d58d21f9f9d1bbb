import { el, fill } from "../../../kit/ui/dom.js";
import { say } from "../../../kit/words/language.js";
import { catalogue } from "../../catalogue.js";

const HERO_STATS = /** @type {const} */ (["hp", "speed", "dashDamage"]);

/**
 * A hero's or a weapon's description, play style and weakness.
 * @param {string} id
 */
export function details(id) {
  const trait = (/** @type {string} */ name) =>
    el("p", { class: name }, el("b", {}, say(name)), " ", say(`${id}.${name}`));
  return el(
    "article",
    { class: "card" },
    el("h2", {}, say(id)),
    el("p", { class: "about" }, say(`${id}.about`)),
    trait("style"),
    trait("weakness"),
    ...(id in catalogue.heroes ? [stats(id)] : []),
  );
}

/** @param {string} id */
function stats(id) {
  const rows = HERO_STATS.map((stat) => {
    const value = catalogue.heroes[id][stat];
    const bar = el("span", { class: "bar" });
    fill(bar, value / Math.max(...Object.values(catalogue.heroes).map((hero) => hero[stat])));
    return el("li", {}, say(`stat.${stat}`), el("b", {}, String(value)), bar);
  });
  return el("ul", { class: "stats" }, ...rows);
}
