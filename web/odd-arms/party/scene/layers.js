import { Outline } from "../../scene/figures/outline.js";
import { Hero } from "../../scene/layers/hero.js";
import { highlight } from "../../scene/layers/highlight.js";
import { SEATS } from "../seats.js";
import { PartyCamera } from "./camera.js";
import { JoinedNova } from "./effects/joined-nova.js";
import { Ties } from "./effects/ties.js";
import { WindUp } from "./effects/wind-up.js";
import { lineUp } from "./line-up.js";
import { Marks } from "./marks.js";
import { PartySeat } from "./seat.js";

/** @import { Layer, Mode } from "../../modes/layer.js" */

/** A party is seen from further off than a lone hero, and all four must be drawn in little more time. */
const TRIANGLES = { body: 1400, edge: 360 };

/** @param {string} colour */
const edgesIn = (colour) => [
  { colour, width: 0.15, behind: 1.08 },
  { colour: "#07040f", width: 0.27, behind: 1.14 },
];

/**
 * A mode's own scene, with a party in place of its hero.
 * @param {import("../../scene/battle.js").Battle} battle
 * @param {Mode["scene"]} scene
 * @param {import("../roster.js").Roster} roster
 * @param {() => DOMRect} clear the part of the screen that the HUD leaves
 * @returns {Layer[]}
 */
export function partyScene(battle, scene, roster, clear) {
  const seats = SEATS.map((_, seat) => new PartySeat(battle, roster, seat));
  const figures = seats.map(figureFor);
  const heroes = [
    ...figures.map(({ body }) => body),
    new PartyCamera(battle, roster, clear),
    ...figures.map(({ edge }) => edge),
  ];
  return [
    ...seats.map(({ upkeep }) => upkeep),
    lineUp(battle, seats),
    ...scene(battle, { heroes, each: (make) => seats.map((seat) => seat.show(make(seat))) }),
    new Ties(battle),
    new JoinedNova(battle),
    new Marks(battle, seats, clear),
  ];
}

/** @param {PartySeat} seat */
function figureFor(seat) {
  /** @type {Hero} */
  const hero = new Hero(seat, {
    shadows: false,
    lowTriangles: TRIANGLES.body,
    pointerSize: 0,
    restyle(stance, moment) {
      windUp.restyle(stance, moment);
      stance.size *= seat.stature;
      // A hero who blinks white looks like any other.
      stance.flash *= 0.4;
    },
  });
  const windUp = new WindUp(seat, hero.figure);
  const outline = new Outline(edgesIn(SEATS[seat.seat].colour), TRIANGLES.edge);
  return { body: seat.show([hero, windUp]), edge: seat.show([highlight(seat, hero, outline)]) };
}
