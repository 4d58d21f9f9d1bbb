import { MathUtils, Vector3 } from "three";
import { FIELD, isAiming, VOLLEY } from "../../catalogue.js";
import { above, bearingOf, direction, swing, vector } from "../space.js";
import { VolleyShots } from "./volley-shots.js";

/** @import { Happening, State } from "../../catalogue.js" */
/** @import { Shot } from "./camera.js" */

export const VIEWS = /** @type {const} */ (["trajectory", "tank", "orbit", "tactical"]);

const MUZZLE_SECONDS = 0.3;
/** How long the camera stays close on a tank. */
const CLOSE_UP_SECONDS = { hit: 1.4, wrecked: 2, drowned: 2.8 };
/** The trajectory view holds still until the aim has turned this far. */
const SLACK = 22;
/** Metres of land that are shown behind a shore. */
const INLAND = 16;
/** The wider the free part of the screen, the more from the side the trajectory is seen. */
const ANGLES = [
  { below: 1.3, upright: true, turn: 24, pitch: 34 },
  { below: 2.8, upright: false, turn: 52, pitch: 26 },
  { below: Infinity, upright: false, turn: 72, pitch: 22 },
];
/** Degrees, in order of preference. */
const SWERVES = [0, 12, -12, 24, -24, 36, -36];
const USUAL_DISTANCE = 240;
const COAST = Array.from({ length: 16 }, (_, index) =>
  direction(index * 22.5).multiply(new Vector3(FIELD.width, 0, FIELD.depth).multiplyScalar(0.44)),
);

const PAN_LIMIT = new Vector3(FIELD.width, 0, FIELD.depth).divideScalar(2);

const untouched = () => ({ turn: 0, tilt: 0, zoom: 1, pan: new Vector3() });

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

/** Chooses the camera's shot: the player's view, or the story of a shell from the barrel to the blast. */
export class Director {
  /** @type {typeof VIEWS[number]} */
  view = VIEWS[0];
  /** In a replay, a camera that the player has taken stays theirs until they choose the first view again. */
  free = false;
  #taken = false;
  #following = false;
  #byHand = untouched();
  #course = 0;
  #side = -1;
  #circling = 0;
  #sinceLaunch = 0;
  #lastAmmo = "";
  /** @type {Vector3[]} the corners of this turn's blasts */
  #blasts = [];
  /** @type {{seat: number, secondsLeft: number} | undefined} */
  #closeUp;
  /** @type {{turn: number, swerve: number} | undefined} what is added to a usual angle, so that no hill hides a tank */
  #vantage;
  #volley = new VolleyShots();
  #island;
  #heightMap;

  /** @param {import("../island.js").Island} island */
  constructor(island) {
    this.#island = island;
    this.#heightMap = island.heightMap;
  }

  /** @param {typeof VIEWS[number]} view */
  choose(view) {
    this.view = view;
    this.#byHand = untouched();
    this.#letGo();
    this.#taken &&= view !== VIEWS[0];
  }

  chooseNext() {
    this.choose(VIEWS[(VIEWS.indexOf(this.view) + 1) % VIEWS.length]);
  }

  /**
   * The player's own move of the camera, which ends any following.
   * @param {number} turn degrees
   * @param {number} tilt degrees
   * @param {number} zoom a factor
   */
  steer(turn, tilt, zoom) {
    const hand = this.#byHand;
    hand.turn += turn;
    hand.tilt = MathUtils.clamp(hand.tilt + tilt, -20, 65);
    hand.zoom = MathUtils.clamp(hand.zoom * zoom, 0.3, 2.2);
    this.#letGo();
  }

  /** @param {Vector3} way for the tactical view to slide, which also ends any following */
  pan(way) {
    this.#byHand.pan.add(way).clamp(PAN_LIMIT.clone().negate(), PAN_LIMIT);
    this.#letGo();
  }

  #letGo() {
    this.#taken = this.free;
    this.#following = false;
    this.#closeUp = undefined;
  }

  /**
   * @param {Happening} event
   * @param {State} state
   */
  note(event, state) {
    const { tanks, turns } = state;
    const { kind, seat, position, reach, radius, ammo, direct, fate, surface } = event;
    this.#volley.note(event);
    this.#taken &&= this.free;
    if (this.#taken) return;
    if (["scenery", "release", "reveal"].includes(kind)) this.#closeUp = undefined;
    // A Cataclysm is its own show, and a tank that the tide takes has no shell to follow.
    const hit = kind === "damage" && direct && this.#following && this.#lastAmmo !== "cataclysm";
    const knockout = kind === "destroyed" && (this.#following || fate === "drowned");
    if ((hit || knockout) && !(turns === VOLLEY && this.#following)) {
      this.#closeUp = { seat, secondsLeft: CLOSE_UP_SECONDS[fate ?? "hit"] };
    } else if (kind === "launch") {
      this.#lastAmmo = ammo;
    } else if (kind === "turn") {
      this.#byHand = this.view === "orbit" ? { ...this.#byHand, zoom: 1 } : untouched();
      // In a volley there is no turn to show but one's own, so a page may begin on the wide shot.
      this.#following = turns === VOLLEY && !isAiming(state);
      this.#course = tanks[seat].bearing;
      this.#side = farSide(tanks, seat);
      this.#vantage = undefined;
      this.#blasts = [];
    } else if (kind === "preview" && Math.abs(swing(this.#course, tanks[seat].bearing)) > 1.5 * SLACK) {
      // A jump of the aim, as when another rival is faced, gets a fresh picture.
      this.#course = tanks[seat].bearing;
      this.#side = farSide(tanks, seat);
      this.#vantage = undefined;
    } else if (kind === "volley") {
      this.#blasts = [];
    } else if (kind === "ready" && state.phase === "waiting" && seat === state.seat) {
      this.#following = true;
    } else if (kind === "release" || kind === "reveal") {
      this.#following = true;
      if (this.view !== "orbit") this.#circling = 0;
      this.#sinceLaunch = 0;
    } else if (kind === "blast" && ammo !== "bounce") {
      const [centre, size] = [vector(position), Math.max(reach, radius)];
      const sides = [0, 90, 180, 270].map((bearing) => direction(bearing).multiplyScalar(size).add(centre));
      const tall = ammo === "cataclysm" || surface === "water";
      this.#blasts.push(...sides, above(centre, size * (tall ? 2.1 : 1.1)));
    }
  }

  /**
   * @param {State} state
   * @param {{arc: Vector3[], shell?: Vector3, aspect: number, bearing: number, hurried: boolean}} stage
   * @param {number} seconds
   * @returns {Shot}
   */
  shot(state, { arc, shell, aspect, bearing, hurried }, seconds) {
    const angle = ANGLES.find(({ below }) => aspect < below) ?? ANGLES[0];
    if (state.phase === "flight") this.#sinceLaunch += seconds;
    if (this.#closeUp) this.#closeUp.secondsLeft -= seconds;
    if (this.#closeUp && this.#closeUp.secondsLeft > 0 && !hurried && state.phase !== "charging")
      return this.#near(state.tanks[this.#closeUp.seat], angle.upright);
    if (state.phase === "over") return this.#finale(state, seconds);
    if (state.phase === "tide" && !hurried) return this.#tide(state, angle.upright);
    if (this.#following && !hurried && !isAiming(state))
      return state.turns === VOLLEY && state.phase !== "jump"
        ? this.#volley.shot(state, { blasts: this.#blasts, upright: angle.upright, bearing }, seconds)
        : this.#revealing(this.#story(state, shell, angle.upright));
    const { turn, tilt, zoom, pan } = this.#byHand;
    if (this.view === "orbit" && turn === 0) this.#circling += seconds * 4;
    const shot = this.#chosenView(state, arc, angle, hurried);
    return {
      pace: turn || tilt || pan.length() ? 9 : 3.5,
      ...shot,
      // A player who has taken the camera gets the angle asked for.
      unhidden: turn || tilt ? [] : shot.unhidden,
      bearing: shot.bearing + turn,
      pitch: MathUtils.clamp(shot.pitch + tilt, 4, 89),
      zoom,
      pan,
    };
  }

  /**
   * @param {State} state
   * @param {Vector3[]} arc
   * @param {typeof ANGLES[number]} angle
   * @param {boolean} hurried
   * @returns {Shot}
   */
  #chosenView({ tanks, seat, round, trick }, arc, { upright, turn, pitch }, hurried) {
    const tank = tanks[seat];
    const place = vector(tank.position);
    const stray = swing(this.#course, tank.bearing);
    this.#course += stray - MathUtils.clamp(stray, -SLACK, SLACK);
    const lengthwise = upright ? 90 : 0;
    if (this.view === "tactical")
      return { points: [...COAST, ...arc.slice(-1)], margin: 0, bearing: lengthwise, pitch: 89 };
    if (this.view === "orbit" || hurried)
      return {
        points: [...COAST, ...(hurried ? [] : arc)],
        margin: 0,
        bearing: lengthwise + this.#circling,
        pitch: 27,
      };
    if (this.view === "tank") {
      const points = [above(place, 5), above(place, 17).addScaledVector(direction(tank.bearing), 14)];
      const rival = vector(tanks[tank.target].position);
      const faced = Math.abs(swing(tank.bearing, bearingOf(rival.clone().sub(place)))) < 1.5 * SLACK;
      return {
        points: faced ? [...points, above(rival, 16)] : points,
        unhidden: (faced ? [place, rival] : [place]).map((point) => this.#hull(point)),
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
    const unhidden = shown.map(({ position }) => this.#hull(vector(position)));
    // Only a camera that is in line with the shot can look into a shaft, and still see the rival.
    const hull = this.#hull(place);
    if (
      this.#heightMap.hides(
        hull,
        direction(this.#course + 180, 60)
          .multiplyScalar(USUAL_DISTANCE)
          .add(hull),
      )
    )
      return { points, unhidden, margin: 9, bearing: this.#course, pitch };
    if (this.#vantage?.turn !== turn)
      this.#vantage = { turn, swerve: this.#clearestSwerve(unhidden, turn, pitch) };
    return {
      points,
      unhidden,
      margin: 9,
      bearing: this.#course + this.#side * (turn + this.#vantage.swerve),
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
      const bearing = this.#course + this.#side * (turn + swerve);
      const eye = middle.clone().addScaledVector(direction(bearing, -pitch), -USUAL_DISTANCE);
      const edges = hulls.flatMap((hull) =>
        [-4, 0, 4].map((aside) => hull.clone().addScaledVector(direction(bearing + 90), aside)),
      );
      return edges.filter((edge) => this.#island.hides(edge, eye)).length;
    });
    return SWERVES[hidden.indexOf(Math.min(...hidden))];
  }

  /**
   * @param {State} state
   * @param {Vector3 | undefined} shell
   * @param {boolean} upright
   * @returns {Shot}
   */
  #story({ tanks, seat, shells, phase }, shell, upright) {
    const { position, muzzle, bearing } = tanks[seat];
    const alongside = bearing + this.#side * (upright ? 20 : 42);
    if (phase === "windup" || (shell && this.#sinceLaunch < MUZZLE_SECONDS)) {
      return {
        points: [above(vector(position), 2), vector(muzzle)],
        margin: 8,
        bearing: bearing + this.#side * 105,
        pitch: 13,
        pace: 6.5,
      };
    }
    // However far out to sea a shell goes, the shore that it left stays in the picture.
    const shore = (/** @type {Vector3} */ from) => this.#heightMap.landfall(from, vector(position), INLAND);
    if (!shell && this.#blasts.length === 0)
      return { points: [above(vector(position), 3)], margin: 26, bearing: alongside, pitch: 31, pace: 4.5 };
    if (!shell)
      return {
        points: [...this.#blasts, shore(this.#blasts[0])],
        margin: 9,
        bearing: alongside,
        pitch: 31,
        pace: 4.5,
      };
    // The ground ahead stays in the picture, so that the player sees what the shell is falling on.
    const ahead = shell.clone().addScaledVector(vector(shells[0].velocity), 0.55);
    const below = ahead.clone().setY(Math.max(this.#heightMap.surface(ahead), shell.y - 45));
    const points = [shell, ahead.setY(Math.max(ahead.y, below.y)), below, shore(below), ...this.#blasts];
    return { points, margin: 14, bearing: alongside, pitch: 27, pace: 5.5 };
  }

  /**
   * The whole island against the setting sun, with room above it for parachutes.
   * @param {State} state
   * @param {boolean} upright
   * @returns {Shot}
   */
  #tide({ sea }, upright) {
    const points = [...COAST.map((point) => above(point, sea)), new Vector3(0, this.#heightMap.peak + 20, 0)];
    return { points, margin: 0, bearing: upright ? 250 : 205, pitch: upright ? 24 : 14, pace: 3 };
  }

  /**
   * @param {State["tanks"][number]} tank
   * @param {boolean} upright
   * @returns {Shot}
   */
  #near({ position }, upright) {
    const place = this.#hull(vector(position));
    const bearing = this.#course + this.#side * (upright ? 20 : 42);
    return this.#revealing({ points: [place, above(place, 9)], margin: 12, bearing, pitch: 24, pace: 7 });
  }

  /**
   * The winning shot again: from low beside its victim, who sees it coming.
   * @param {State} state
   * @param {{victim: number, gunner: number}} seats
   * @param {Vector3 | undefined} shell
   * @param {number} seconds
   * @returns {Shot}
   */
  again({ tanks }, { victim, gunner }, shell, seconds) {
    this.#circling += seconds * 9;
    const place = this.#hull(vector(tanks[victim].position));
    const points = [place, above(place, 12), ...(shell ? [shell] : [])];
    const bearing = tanks[gunner].bearing + this.#side * 100 + this.#circling;
    return this.#revealing({
      points,
      margin: this.#lastAmmo === "cataclysm" && !shell ? 30 : 11,
      bearing,
      pitch: 14,
      pace: 4,
    });
  }

  /**
   * @param {State} state
   * @param {number} seconds
   * @returns {Shot}
   */
  #finale({ tanks, winner, seat }, seconds) {
    this.#circling += seconds * 9;
    const place = vector(tanks[winner ?? seat].position);
    const points = [above(place, 3), above(place, 10)];
    return this.#revealing({
      points,
      margin: 12,
      bearing: bearingOf(place.negate()) + this.#circling,
      pitch: 36,
      pace: 2.5,
    });
  }

  /** @param {Shot} shot whose first point must be seen */
  #revealing(shot) {
    return { ...shot, unhidden: shot.points.slice(0, 1).map((point) => this.#hull(point)) };
  }

  /** @param {Vector3} place of a tank, which may be under water */
  #hull(place) {
    return place.clone().setY(Math.max(place.y, this.#heightMap.surface(place)) + 2);
  }
}
