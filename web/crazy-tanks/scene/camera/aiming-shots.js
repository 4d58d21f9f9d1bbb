import { MathUtils, Vector3 } from "three";
import { above, bearingOf, direction, swing, vector } from "../space.js";
import { COAST, hullAt } from "./framing.js";

/** @import { State } from "../../catalogue.js" */
/** @import { Shot } from "./camera.js" */
/** @import { VIEWS } from "./director.js" */

/** The trajectory view holds still until the aim has turned this far. */
const SLACK = 22;
/** The wider the free part of the screen, the more from the side the trajectory is seen. */
export const ANGLES = [
  { below: 1.3, upright: true, turn: 24, pitch: 34 },
  { below: 2.8, upright: false, turn: 52, pitch: 26 },
  { below: Infinity, upright: false, turn: 72, pitch: 22 },
];
/** Degrees, in order of preference. */
const SWERVES = [0, 12, -12, 24, -24, 36, -36];
const USUAL_DISTANCE = 240;

/**
 * 1 if the tank that is not being faced stands to the right of the line of fire, or else -1.
 * Seen from the other side, it falls into the background instead of widening the picture.
 * @param {State["tanks"]} tanks
 * @param {number} seat
 */
function farSide(tanks, seat) {
  const { position, bearing, target } = tanks[seat];
  const bystander = tanks.find(({ fate }, index) => !fate && index !== seat && index !== target);
  const way = bystander && vector(bystander.position).sub(vector(position));
  return way && swing(bearing, bearingOf(way)) > 0 ? 1 : -1;
}

/** The views among which a player chooses while aiming. */
export class AimingShots {
  /** The line of fire, which trails the aim. */
  course = 0;
  /** 1 or -1: the side of it from which the camera looks. */
  side = -1;
  /** @type {{turn: number, swerve: number} | undefined} what is added to a usual angle, so that no hill hides a tank */
  #vantage;
  #island;
  #heightMap;

  /** @param {import("../island.js").Island} island */
  constructor(island) {
    this.#island = island;
    this.#heightMap = island.heightMap;
  }

  /**
   * @param {State["tanks"]} tanks
   * @param {number} seat whose line of fire gets a fresh picture
   */
  face(tanks, seat) {
    this.course = tanks[seat].bearing;
    this.side = farSide(tanks, seat);
    this.#vantage = undefined;
  }

  /** @param {number} bearing whether the aim has jumped to it, as when another rival is faced */
  jumped(bearing) {
    return Math.abs(swing(this.course, bearing)) > 1.5 * SLACK;
  }

  /**
   * @param {State} state
   * @param {{view: typeof VIEWS[number], arc: Vector3[], angle: typeof ANGLES[number], hurried: boolean, circling: number}} stage
   * @returns {Shot}
   */
  shot({ tanks, seat, round, trick }, { view, arc, angle, hurried, circling }) {
    const { upright, turn, pitch } = angle;
    const tank = tanks[seat];
    const place = vector(tank.position);
    const stray = swing(this.course, tank.bearing);
    this.course += stray - MathUtils.clamp(stray, -SLACK, SLACK);
    const lengthwise = upright ? 90 : 0;
    if (view === "tactical")
      return { points: [...COAST, ...arc.slice(-1)], margin: 0, bearing: lengthwise, pitch: 89 };
    if (view === "orbit" || hurried)
      return {
        points: [...COAST, ...(hurried ? [] : arc)],
        margin: 0,
        bearing: lengthwise + circling,
        pitch: 27,
      };
    if (view === "tank") {
      const points = [above(place, 5), above(place, 17).addScaledVector(direction(tank.bearing), 14)];
      const rival = vector(tanks[tank.target].position);
      const faced = Math.abs(swing(tank.bearing, bearingOf(rival.clone().sub(place)))) < 1.5 * SLACK;
      return {
        points: faced ? [...points, above(rival, 16)] : points,
        unhidden: (faced ? [place, rival] : [place]).map((point) => hullAt(point, this.#heightMap)),
        margin: 6,
        bearing: tank.bearing - (upright ? 10 : 22),
        pitch: 14,
        pace: 6,
      };
    }
    const shown = tanks.filter(
      (other, index) =>
        index === seat || (!other.fate && (!upright || round === 1 || trick || index === tank.target)),
    );
    const points = [
      ...arc,
      ...shown.flatMap(({ position }) => [vector(position), above(vector(position), 12)]),
    ];
    const unhidden = shown.map(({ position }) => hullAt(vector(position), this.#heightMap));
    // Only a camera that is in line with the shot can look into a shaft, and still see the rival.
    const hull = hullAt(place, this.#heightMap);
    if (
      this.#heightMap.hides(
        hull,
        direction(this.course + 180, 60)
          .multiplyScalar(USUAL_DISTANCE)
          .add(hull),
      )
    )
      return { points, unhidden, margin: 9, bearing: this.course, pitch };
    if (this.#vantage?.turn !== turn)
      this.#vantage = { turn, swerve: this.#clearestSwerve(unhidden, turn, pitch) };
    return {
      points,
      unhidden,
      margin: 9,
      bearing: this.course + this.side * (turn + this.#vantage.swerve),
      pitch,
    };
  }

  /**
   * Going a little way round a peak makes a better picture than looking down over it.
   * @param {Vector3[]} hulls
   * @param {number} turn
   * @param {number} pitch
   */
  #clearestSwerve(hulls, turn, pitch) {
    const middle = hulls.reduce((sum, hull) => sum.add(hull), new Vector3()).divideScalar(hulls.length);
    const hidden = SWERVES.map((swerve) => {
      const bearing = this.course + this.side * (turn + swerve);
      const eye = middle.clone().addScaledVector(direction(bearing, -pitch), -USUAL_DISTANCE);
      const edges = hulls.flatMap((hull) =>
        [-4, 0, 4].map((aside) => hull.clone().addScaledVector(direction(bearing + 90), aside)),
      );
      return edges.filter((edge) => this.#island.hides(edge, eye)).length;
    });
    return SWERVES[hidden.indexOf(Math.min(...hidden))];
  }
}
