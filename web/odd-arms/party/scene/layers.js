import { Outline } from "../../scene/figures/outline.js";
import { Hero } from "../../scene/layers/hero.js";
import { highlight } from "../../scene/layers/highlight.js";
import { SEATS } from "../seats.js";
import { PartyCamera } from "./camera.js";
import { lineUp } from "./line-up.js";
import { Marks } from "./marks.js";
import { PartySeat } from "./seat.js";

/** @import { Layer, Mode } from "../../modes/layer.js" */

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
  const figures = seats.map(
    (seat) =>
      new Hero(seat, {
        shadows: false,
        detail: "tiered",
        pointerSize: 0,
        restyle(stance) {
          stance.size *= seat.stature;
        },
      }),
  );
  const heroes = [
    ...seats.map((seat, index) => seat.show([figures[index]])),
    new PartyCamera(battle, roster, clear),
    ...seats.map((seat, index) =>
      seat.show([highlight(seat, figures[index], new Outline(edgesIn(SEATS[index].colour)))]),
    ),
  ];
  return [
    ...seats.map(({ upkeep }) => upkeep),
    lineUp(battle, seats),
    ...scene(battle, { heroes, each: (make) => seats.map((seat) => seat.show(make(seat))) }),
    new Marks(battle, seats, clear),
  ];
}
