// States and frames as the rules send them, with only what a test cares about spelt out.
import { catalogue } from "../../../web/crazy-tanks/catalogue.js";

const COLOURS = ["green", "red", "violet", "yellow", "pink", "blue"];

export const tank = (seat, changes = {}) => ({
  tank: catalogue.tanks[seat % 3].id,
  colour: COLOURS[seat],
  team: seat,
  player: "human",
  own: true,
  position: [-60 + 24 * seat, 10, 0],
  normal: [0, 1, 0],
  muzzle: [-56 + 24 * seat, 19, 0],
  heading: 90,
  bearing: 90,
  elevation: 45,
  power: 50,
  armour: 100,
  fullArmour: 100,
  ammo: 0,
  stock: [undefined, 2, 2, 2, 1, 2],
  jumps: 0,
  target: seat === 0 ? 1 : 0,
  ...changes,
});

export const state = (changes = {}) => ({
  island: "ridge",
  rules: "classic",
  turns: "alternate",
  phase: "aiming",
  winners: [],
  round: 1,
  seat: 0,
  sea: 0,
  nextSea: 0,
  day: 0,
  movement: 18,
  charge: 0,
  wind: { x: 0, z: 0, speed: 0, strength: 0 },
  tanks: [0, 1, 2].map((seat) => tank(seat)),
  shells: [],
  fires: [],
  ...changes,
});
