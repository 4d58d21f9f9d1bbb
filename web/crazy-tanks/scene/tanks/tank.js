import { Color, Euler, Group, MathUtils, Matrix4, Quaternion, Vector3 } from "three";
import { coat } from "../../../kit/models/toy-material.js";
import { mayFlash } from "../../../kit/settings/settings.js";
import { inHand } from "../../catalogue.js";
import { islandBatch } from "../island-batch.js";
import { DEGREE, direction, eased, swing, UP, vector } from "../space.js";

/** @import { Stance } from "../../catalogue.js" */

/**
 * For a tank whose colour is not the one that its chassis was painted in.
 * @type {Record<string, string>}
 */
export const COATS = {
  green: "#19b57c",
  red: "#f0502a",
  violet: "#6f66f5",
  yellow: "#ffc21a",
  pink: "#ff62b0",
  blue: "#1ea8f5",
};
/** A coat keeps the light and dark of the paint under it, and a hull is dark. */
const COAT_GAIN = 1.5;
const WHOLE = new Vector3(1, 1, 1);
const PAINTED = new Color(1, 1, 1);
const BURNT = new Color(0.16, 0.13, 0.13);
const SETTLING_SECONDS = 9;
const DROOP = -8;
const TARGET_SIZE = 1.4;
/** Tanks keep their detail this many times further off than scenery does. */
const DETAIL_RANGE = 3;
/** Metres from the eye, at which a tank is some 60 pixels long. */
const ROUGH_BEYOND = 180;

/** Models point along +X. */
const facing = (/** @type {number} */ bearing, elevation = 0) =>
  new Quaternion().setFromEuler(new Euler(0, (90 - bearing) * DEGREE, elevation * DEGREE, "YZX"));

/** One seat's tank: a hull that lies on the slope, and a barrel that keeps its aim in the world. */
export class TankFigure extends Group {
  place = new Vector3();
  muzzle = new Vector3();
  heading = 0;
  /** Metres a second. */
  speed = 0;
  #hull;
  #barrel;
  #placings = { hull: new Matrix4(), barrel: new Matrix4() };
  #pose = {};
  #bearing = 0;
  #sinceShot = 9;
  #sinceHit = 9;
  #ruin = 0;
  #time = 0;

  /** @param {import("../../../kit/models/model-slots.js").ModelSlots} modelSlots */
  constructor(modelSlots) {
    super();
    this.#hull = islandBatch(modelSlots, "", { roughBeyond: ROUGH_BEYOND });
    this.#barrel = islandBatch(modelSlots, "", { roughBeyond: ROUGH_BEYOND });
    this.add(this.#hull, this.#barrel);
  }

  /** @param {Stance} stance shown at once, with nothing still on its way there */
  settle(stance) {
    this.move(stance, stance, 1, SETTLING_SECONDS);
    this.speed = 0;
  }

  recoil() {
    this.#sinceShot = 0;
  }

  flinch() {
    this.#sinceHit = 0;
  }

  /**
   * @param {Stance} from
   * @param {Stance} to
   * @param {number} blend
   * @param {number} seconds
   */
  move(from, to, blend, seconds) {
    // A trick shot's target is all one model, with no barrel.
    const armed = inHand.tanks.find(({ id }) => id === to.tank);
    const chassis = armed ?? { joint: 0, barrel: 0, colour: to.colour };
    this.#hull.slot = armed ? `${to.tank}-body` : to.tank;
    this.#barrel.slot = armed ? `${to.tank}-cannon` : "";
    this.#time += seconds;
    this.#sinceShot += seconds;
    this.#sinceHit += seconds;
    this.#ruin = to.fate === "wrecked" ? MathUtils.lerp(this.#ruin, 1, eased(4, seconds)) : 0;
    const place = vector(from.position).lerp(vector(to.position), blend);
    if (seconds > 0) this.speed = place.distanceTo(this.place) / seconds;
    this.place = place;
    this.heading = from.heading + swing(from.heading, to.heading) * blend;
    // Facing a rival snaps the rules' aim round. The barrel follows within a few frames.
    this.#bearing += swing(this.#bearing, to.bearing) * eased(22, seconds);

    const kick = Math.exp(-5 * this.#sinceShot) * Math.min(1, this.#sinceShot * 30 + 0.4);
    const wobble = Math.exp(-5 * this.#sinceHit) * Math.sin(this.#sinceHit * 26);
    const up = vector(from.normal).lerp(vector(to.normal), blend);
    up.addScaledVector(
      direction(this.#bearing),
      wobble * 0.16 - kick * 0.2 * Math.cos(this.#sinceShot * 11),
    ).normalize();
    const idle = to.fate || !armed ? 0 : Math.sin(this.#time * 17) * (this.speed > 1 ? 0.02 : 0.004);
    const charred = PAINTED.clone().lerp(BURNT, armed ? this.#ruin : 0);
    this.#pose = {
      time: this.#time,
      gait: Math.min(1, this.speed / 4),
      flash: mayFlash() ? Math.max(0, 0.8 - this.#sinceHit * 5) : 0,
      tint:
        to.colour === chassis.colour
          ? charred
          : coat(charred.multiply(new Color(COATS[to.colour])).multiplyScalar(COAT_GAIN)),
    };
    const lie = new Quaternion().setFromUnitVectors(UP, up).multiply(facing(this.heading));
    if (!armed) lie.multiply(facing(90, 84 * this.#ruin));
    this.#placings.hull.compose(
      place,
      lie,
      new Vector3(1, 1 + idle, 1).multiplyScalar(armed ? 1 : TARGET_SIZE),
    );

    const elevation = MathUtils.lerp(MathUtils.lerp(from.elevation, to.elevation, blend), DROOP, this.#ruin);
    const joint = place.clone().addScaledVector(up, chassis.joint * (1 + idle));
    const squash = WHOLE.clone().addScaledVector(new Vector3(-0.36, 0.16, 0.16), kick);
    this.#placings.barrel.compose(joint, facing(this.#bearing, elevation), squash);
    this.muzzle.copy(joint).addScaledVector(direction(this.#bearing, elevation), chassis.barrel);
  }

  /** @param {import("../../../kit/models/lod-batch.js").Sight} sight */
  draw(sight) {
    const keener = { ...sight, close: sight.close * DETAIL_RANGE };
    this.#hull.begin().place(this.#placings.hull, this.#pose, keener).end();
    this.#barrel.begin().place(this.#placings.barrel, this.#pose, keener).end();
  }
}
