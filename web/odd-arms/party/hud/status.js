import { el, fill, mark, write } from "../../../kit/ui/dom.js";
import { say } from "../../../kit/words/language.js";
import { heldWeapons } from "../../catalogue.js";
import { keyFor } from "../../input/keys.js";
import { binding, label, repeated } from "../../ui/hud/binding.js";
import { picture } from "../../ui/pictures.js";
import { badge, canJoin } from "../seats.js";

/** @import { Device } from "../../../kit/input/bindings.js" */
/** @import { Portraits } from "../../../kit/models/portrait.js" */
/** @import { Catalogue, State } from "../../protocol.js" */

const LOW_HEALTH = 0.3;

/**
 * One player's card: who they are, their health, their two powers and what they hold.
 * @param {Portraits} portraits
 * @param {import("../roster.js").Roster} roster
 * @param {number} seat
 */
export function status(portraits, roster, seat) {
  const face = el("canvas", { width: 96, height: 96 });
  const [name, points, health] = [el("span", { class: "name" }), el("b"), el("div", { class: "bar" })];
  const [nova, dash] = ["nova", "dash"].map(power);
  const gear = el("ul", { class: "gear" });
  const parts = [
    badge(seat),
    face,
    name,
    points,
    health,
    el("div", { class: "powers" }, nova.element, dash.element),
    gear,
  ];
  const element = el("div", { class: "status card" }, ...parts);
  const showName = label(name, (/** @type {boolean} */ down, /** @type {Catalogue} */ _run) =>
    down ? say("party.down") : roster.nameOf(seat),
  );
  const showFace = binding((/** @type {string} */ figure) => picture(portraits, figure, face));
  const showPoints = label(points);
  const held = repeated(gear, () => gearItem(portraits));

  /** @type {(state: State, catalogue: Catalogue, device: Device | undefined) => void} */
  function show({ hero, energy, frenzy, weapons, trinkets, party }, catalogue, device) {
    const { down, hp, maxHp } = hero;
    showName(Boolean(down), catalogue);
    showFace(roster.figureOf(seat));
    showPoints(Math.max(0, Math.ceil(hp)));
    fill(health, down ? down.wound : hp / maxHp);
    mark(element, "data-mood", down ? "down" : hp < maxHp * LOW_HEALTH ? "wounded" : frenzy ? "frenzy" : "");
    nova.show(down ? 0 : energy / catalogue.nova.energy, device);
    nova.element.classList.toggle("wanted", canJoin(party, seat));
    dash.show(down ? 0 : 1 - hero.dashWait / hero.dashCooldown, device);
    const things = [...heldWeapons(weapons), ...trinkets];
    const items = held(things.length);
    for (let index = 0; index < things.length; index++) items[index].show(things[index]);
  }
  return { element, show };
}

/** @param {string} action */
function power(action) {
  const key = el("kbd");
  const element = el("p", { class: `power ${action}` }, key, el("span", { "data-say": action }));
  const showKey = label(key, (/** @type {Device | undefined} */ device) =>
    device ? keyFor(device, action) : "",
  );
  /** @type {(charge: number, device: Device | undefined) => void} */
  const show = (charge, device) => {
    showKey(device);
    fill(element, charge);
    element.classList.toggle("ready", charge >= 1);
  };
  return { element, show };
}

/** @param {Portraits} portraits */
function gearItem(portraits) {
  const [canvas, level] = [el("canvas", { width: 96, height: 96 }), el("b")];
  const element = el("li", {}, canvas, level);
  const showThing = binding((/** @type {string} */ id, /** @type {number | undefined} */ number) => {
    picture(portraits, id, canvas);
    mark(element, "title", say(id));
    write(level, number ?? "");
  });
  /** @param {{id: string, evolution?: string, level?: number}} thing */
  const show = ({ id, evolution, level }) => showThing(evolution ?? id, level);
  return { element, show };
}
