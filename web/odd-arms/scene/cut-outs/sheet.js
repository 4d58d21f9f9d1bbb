// Plans the pictures of one model: which headings and poses to take, and in what order.
import { MathUtils, Vector3 } from "three";
import { trianglesIn } from "../../../kit/models/bake.js";
import { MOTION_KINDS } from "../../../kit/models/toy-material.js";
import { RECLINE } from "../figures/own-toy.js";
import { cardOf, HEADINGS } from "./card.js";

/** @import { Model } from "../../../kit/models/model.js" */
/** @import { Card } from "./card.js" */

const POSES = 6;
/** A loop of poses is no slower than this, or it would jerk. */
const LONGEST_LOOP = 0.7;
export const [SPIN, BOUNCE] = ["spin", "bounce"].map((kind) => MOTION_KINDS.indexOf(kind));

export class Sheet {
  /** @type {Card[]} by heading */
  cards = [];
  /** How many pictures have been taken. */
  taken = 0;
  /** @type {ArrayLike<number>[] | undefined} */
  #points;
  #density;

  /**
   * @param {Model} model
   * @param {number} density texels to a unit
   */
  constructor(model, density) {
    this.model = model;
    this.#density = density;
    this.middle = model.box.getCenter(new Vector3());
    const span = model.box.getSize(new Vector3());
    /** A drawing that stands is photographed leaning back, as it is shown, so that its face can be seen. */
    this.recline = model.own?.drawn && span.y > span.z ? RECLINE : 0;
    this.loop = model.loop ?? loopOf(model);
    this.poses = this.loop.seconds > 0 ? POSES : 1;
    this.triangles = trianglesIn(model.full);
  }

  /** Whether every heading has a picture. */
  get ready() {
    return this.taken >= HEADINGS;
  }

  get complete() {
    return this.taken === HEADINGS * this.poses;
  }

  /** The card whose picture is to be taken next: one for each heading, and then each heading's other poses. */
  get next() {
    const heading = this.ready ? Math.floor((this.taken - HEADINGS) / (this.poses - 1)) : this.taken;
    this.#points ??= this.model.sweep?.(POSES) ?? sweepOf(this.model);
    this.cards[heading] ??= cardOf(this.#points, heading, this.#density, this.recline);
    return this.cards[heading];
  }

  /**
   * The pose that a copy shows. It keeps to the first until the heading has them all.
   * @param {Card} card
   * @param {number} time
   * @param {number} gait
   */
  cellFor({ cells }, time, gait) {
    if (cells.length < this.poses || this.poses === 1 || gait < this.loop.gait / 2) return cells[0];
    return cells[MathUtils.euclideanModulo(Math.floor((time / this.loop.seconds) * POSES), POSES)];
  }
}

/**
 * The beat of a model's feet, or else of its quickest part that is slow enough to be followed.
 * @param {Model} model
 */
function loopOf({ full }) {
  const best = { rate: 0, gait: 0 };
  for (const { beat } of full.map(({ geometry }) => geometry.attributes)) {
    for (let vertex = 0; vertex < (beat?.count ?? 0); vertex++) {
      const [rate, gait] = [Math.abs(beat.getX(vertex)), beat.getZ(vertex)];
      const slower = rate > 0 && (best.rate === 0 || rate < best.rate);
      if (gait > best.gait || (gait === best.gait && slower)) Object.assign(best, { rate, gait });
    }
  }
  // A quick shiver is repeated, so that the parts beside it are not hurried.
  const beats = Math.ceil(best.rate / 4);
  return { seconds: best.rate && Math.min(beats / best.rate, LONGEST_LOOP), gait: best.gait };
}

/**
 * Lists of the points that a model's surface passes through as its parts move.
 * @param {Model} model
 */
function sweepOf({ full }) {
  const [point, centre, way] = [new Vector3(), new Vector3(), new Vector3()];
  return full.flatMap(({ geometry: { attributes } }) => {
    const { position, pivot, axis } = attributes;
    /** @type {number[]} */
    const moved = [];
    for (let vertex = 0; vertex < position.count; vertex++) {
      const kind = pivot?.getW(vertex);
      if (!kind) continue;
      centre.fromBufferAttribute(pivot, vertex);
      way.fromBufferAttribute(axis, vertex);
      for (const amount of kind === SPIN ? [1, 2, 3, 4, 5] : [axis.getW(vertex), -axis.getW(vertex)]) {
        point.fromBufferAttribute(position, vertex);
        if (kind === BOUNCE) point.addScaledVector(way, amount);
        else point.sub(centre).applyAxisAngle(way, amount).add(centre);
        moved.push(point.x, point.y, point.z);
      }
    }
    return [position.array, moved];
  });
}
