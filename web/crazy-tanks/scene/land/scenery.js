import bundle from "virtual:game/crazy-tanks";
import { Box3, Color, Line3, Matrix4, Quaternion, Scene, Vector3 } from "three";
import { islandBatch } from "../island-batch.js";
import { LOOKS } from "../looks.js";
import { SUN } from "../sky/daylight.js";
import { above, DEGREE, direction, eased, GALE, UP, vector } from "../space.js";

/** @import { Pose } from "../../../kit/models/batch.js" */
/** @import { Sight } from "../../../kit/models/lod-batch.js" */
/** @import { Prop } from "../../catalogue.js" */

const SHAPES = Object.assign({}, bundle.models.slots, ...Object.values(bundle.models.modes));
/**
 * The ball that each model blocks the view with: its height and radius, as shares of the model's size.
 * @type {Record<string, number[]>}
 */
// biome-ignore format: a table
const BULK = {
  palm: [0.75, 0.45], rock: [0.2, 0.45], cactus: [0.5, 0.4], pine: [0.45, 0.36], blossom: [0.65, 0.45], snag: [0.6, 0.2],
};
const MODELS = [...Object.keys(BULK), "crate", "crate-jump", "crate-shield", "crate-sand", "parachute"];
const MOST_OF_A_KIND = 64;
const FALL_SECONDS = 2.2;
/** A toy's weight is in its feel: real gravity would look slow at this size. */
const GRAVITY = 24.5;
const DESCENT = { height: 42, folding: 0.5 };

/**
 * @typedef {object} Piece
 * @property {string} slot what the rules call it
 * @property {string} model what this kind of island shows for that
 * @property {Vector3} place
 * @property {Vector3} rest
 * @property {number} scale
 * @property {number} turn
 * @property {number} grown from 0, so that a model that comes late springs up
 * @property {{age: number, way: Vector3, speed: number}} [fall]
 * @property {{age: number, seconds: number}} [descent] by parachute
 */

/** Rocks, plants and crates. It is a scene, so that the shade map can draw it alone. */
export class Scenery extends Scene {
  /** Set when any of its shadows may have moved. */
  changed = true;
  /** @type {Box3[]} where single shadows have come or gone */
  disturbed = [];
  look = LOOKS.ridge;
  /** @type {Map<number, Piece>} */
  #pieces = new Map();
  /** @type {{model: string, matrix: Matrix4, pose: Pose, rest?: Vector3}[]} one with no `rest` is in the air */
  #copies = [];
  #batches;
  #time = 0;
  #modelSlots;

  /** @param {import("../../../kit/models/model-slots.js").ModelSlots} modelSlots */
  constructor(modelSlots) {
    super();
    this.#modelSlots = modelSlots;
    this.#batches = Object.fromEntries(
      MODELS.map((slot) => [slot, islandBatch(modelSlots, slot, { capacity: MOST_OF_A_KIND })]),
    );
    this.add(...Object.values(this.#batches));
  }

  /** @param {Prop[]} props */
  plant(props) {
    this.#pieces = new Map(props.map((prop) => [prop.id, this.#piece(prop)]));
    this.changed = true;
  }

  /**
   * @param {Prop} prop a crate, which comes down by parachute
   * @param {number} seconds
   */
  drop(prop, seconds) {
    this.#pieces.set(prop.id, { ...this.#piece(prop), descent: { age: 0, seconds } });
  }

  /** @param {Prop[]} props which a private turn took away */
  regrow(props) {
    for (const prop of props) this.#pieces.set(prop.id, this.#piece(prop));
    this.changed = true;
  }

  save() {
    return copyOf(this.#pieces);
  }

  /** @param {Map<number, Piece>} pieces */
  restore(pieces) {
    this.#pieces = copyOf(pieces);
    this.changed = true;
  }

  /**
   * @param {import("../../catalogue.js").Happening} event
   * @param {number} speed at which a palm is thrown
   */
  alter({ id, change, position, bearing }, speed) {
    const piece = this.#pieces.get(id);
    if (!piece) return;
    this.#disturb(piece);
    if (change === "dropped") piece.rest = vector(position);
    else if (change === "fallen") piece.fall = { age: 0, way: direction(bearing), speed };
    else this.#pieces.delete(id);
  }

  /**
   * Whether a tree or a rock stands between a point and an eye.
   * @param {Vector3} point
   * @param {Vector3} eye
   */
  hides(point, eye) {
    const [sight, nearest] = [new Line3(point, eye), new Vector3()];
    return [...this.#pieces.values()].some(({ model, rest, scale, fall }) => {
      if (fall || !BULK[model]) return false;
      const [height, radius] = BULK[model].map((share) => share * scale * SHAPES[model].size);
      const centre = above(rest, height);
      return sight.closestPointToPoint(centre, true, nearest).distanceTo(centre) < radius;
    });
  }

  /**
   * @param {number} seconds
   * @param {{x: number, z: number, speed: number}} wind
   */
  move(seconds, wind) {
    this.#time += seconds * (0.7 + wind.speed / GALE);
    this.#copies = [];
    const downwind = new Vector3(wind.z, 0, -wind.x).normalize();
    const stone = new Color(...this.look.stone);
    for (const [id, piece] of this.#pieces) {
      const time = this.#time + id * 0.37;
      const tilt = new Quaternion();
      if (piece.slot === "palm")
        tilt.setFromAxisAngle(downwind, wind.speed * 0.006 * (1.2 + Math.sin(time * 1.6)));
      let size = this.#grow(piece, seconds);
      if (piece.fall) size *= this.#topple(id, piece, piece.fall, tilt, seconds);
      else if (!piece.descent) piece.place.lerp(piece.rest, eased(9, seconds));
      else
        this.#copies.push({
          model: "parachute",
          matrix: this.#descend(piece, piece.descent, tilt, seconds),
          pose: { time },
        });
      tilt.multiply(new Quaternion().setFromAxisAngle(UP, piece.turn * DEGREE));
      const matrix = new Matrix4().compose(piece.place, tilt, new Vector3().setScalar(piece.scale * size));
      const pose = { time, tint: piece.slot === "rock" ? stone : undefined };
      const rest = piece.fall || piece.descent ? undefined : piece.rest;
      this.#copies.push({ model: piece.model, matrix, pose, rest });
    }
  }

  /** @param {Sight} sight */
  draw(sight) {
    this.#place(this.#copies, sight);
  }

  /** @param {Sight} sight in which only what casts a lasting shadow is shown, where it will come to rest */
  drawStanding(sight) {
    const standing = this.#copies.flatMap((copy) =>
      copy.rest ? { ...copy, matrix: copy.matrix.clone().setPosition(copy.rest) } : [],
    );
    // Shadows fall from outside the picture too.
    this.#place(standing, { ...sight, frustum: undefined });
  }

  /**
   * @param {{model: string, matrix: Matrix4, pose: Pose}[]} copies
   * @param {Sight} sight
   */
  #place(copies, sight) {
    for (const slot of MODELS) this.#batches[slot].begin();
    for (const { model, matrix, pose } of copies) this.#batches[model].place(matrix, pose, sight);
    for (const slot of MODELS) this.#batches[slot].end();
  }

  /** @param {Piece} piece whose shadow may lie anywhere under the sunbeam from its top to the sea */
  #disturb({ model, rest, scale }) {
    const size = SHAPES[model].size * scale;
    const furthest = rest.clone().addScaledVector(SUN, -(rest.y + size) / SUN.y);
    this.disturbed.push(new Box3().setFromPoints([rest, furthest]).expandByScalar(0.7 * size));
  }

  /**
   * @param {Prop} prop
   * @returns {Piece}
   */
  #piece({ id, position, holds, ...prop }) {
    const choices = this.look.plants?.[prop.slot] ?? [
      holds && holds !== "repair" ? `crate-${holds}` : prop.slot,
    ];
    const model = choices[id % choices.length];
    const grown = this.#modelSlots.get(model) ? 1 : 0.001;
    return { ...prop, model, grown, place: vector(position), rest: vector(position) };
  }

  /**
   * @param {Piece} piece
   * @param {number} seconds
   */
  #grow(piece, seconds) {
    if (piece.grown < 1 && this.#modelSlots.get(piece.model)) {
      // A still frame has no time to grow in.
      piece.grown = Math.min(1, piece.grown + (seconds * 3 || 1));
      this.changed ||= piece.grown === 1;
    }
    return Math.sqrt(piece.grown);
  }

  /**
   * @param {Piece} piece
   * @param {NonNullable<Piece["descent"]>} descent
   * @param {Quaternion} tilt
   * @param {number} seconds
   * @returns {Matrix4} where its parachute is
   */
  #descend(piece, descent, tilt, seconds) {
    const age = descent.age + seconds;
    const aloft = Math.max(0, 1 - age / descent.seconds);
    const folded = Math.max(0, age - descent.seconds) / DESCENT.folding;
    const sway = Math.sin(age * 2.6) * Math.min(1, aloft * 4);
    piece.descent = folded < 1 ? { ...descent, age } : undefined;
    if (folded >= 1) this.#disturb(piece);
    piece.place.copy(piece.rest).add(new Vector3(-2.5 * sway, DESCENT.height * aloft ** 1.3, 0));
    tilt.setFromAxisAngle(new Vector3(0, 0, 1), -0.22 * sway);
    const lid = UP.clone()
      .applyQuaternion(tilt)
      .multiplyScalar(SHAPES[piece.model].size * piece.scale);
    const open = Math.max(0.001, Math.min(1, age * 3, 1 - folded));
    return new Matrix4().compose(lid.add(piece.place), tilt, new Vector3(open ** 0.5, open, open ** 0.5));
  }

  /**
   * @param {number} id
   * @param {Piece} piece
   * @param {NonNullable<Piece["fall"]>} fall
   * @param {Quaternion} tilt
   * @param {number} seconds
   * @returns {number} what is left of its size
   */
  #topple(id, { place, rest }, fall, tilt, seconds) {
    fall.age += seconds;
    const { age, way, speed } = fall;
    const flight = Math.max(-2 * age, speed * age - (GRAVITY * age * age) / 2);
    place.copy(rest).addScaledVector(way, speed * age * 0.35).y += flight;
    tilt.setFromAxisAngle(UP.clone().cross(way), Math.min(1.5, 3 * age * age) + speed * age * 0.14);
    const life = FALL_SECONDS + speed / GRAVITY;
    if (age > life) this.#pieces.delete(id);
    return Math.max(0.001, Math.min(1, (life - age) * 2));
  }
}

/** @param {Map<number, Piece>} pieces */
const copyOf = (pieces) =>
  new Map(
    [...pieces].map(([id, piece]) => [
      id,
      { ...piece, place: piece.place.clone(), fall: piece.fall && { ...piece.fall } },
    ]),
  );
