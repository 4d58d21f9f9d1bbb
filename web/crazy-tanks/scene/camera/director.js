import { MathUtils, Vector3 } from "three";
import { FIELD, isAiming, VOLLEY } from "../../catalogue.js";
import { AimingShots, ANGLES } from "./aiming-shots.js";
import { StoryShots } from "./story-shots.js";
import { VolleyShots } from "./volley-shots.js";

/** @import { Happening, State } from "../../catalogue.js" */
/** @import { Shot } from "./camera.js" */

export const VIEWS = /** @type {const} */ (["trajectory", "tank", "orbit", "tactical"]);

/** How long the camera stays close on a tank. */
const CLOSE_UP_SECONDS = { hit: 1.4, wrecked: 2, drowned: 2.8 };
const PAN_LIMIT = new Vector3(FIELD.width, 0, FIELD.depth).divideScalar(2);

const untouched = () => ({ turn: 0, tilt: 0, zoom: 1, pan: new Vector3() });

/** Chooses which shot the camera takes, and adds the player's own moves to it. */
export class Director {
  /** @type {typeof VIEWS[number]} */
  view = VIEWS[0];
  /** In a replay, a camera that the player has taken stays theirs until they choose the first view again. */
  free = false;
  #taken = false;
  #following = false;
  #byHand = untouched();
  /** @type {{seat: number, secondsLeft: number} | undefined} */
  #closeUp;
  #volley = new VolleyShots();
  #aim;

  /** @param {import("../island.js").Island} island */
  constructor(island) {
    this.#aim = new AimingShots(island);
    this.story = new StoryShots(island.heightMap, this.#aim);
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
    const { kind, seat, ammo, direct, fate } = event;
    this.#volley.note(event);
    this.#taken &&= this.free;
    if (this.#taken) return;
    if (["scenery", "release", "reveal"].includes(kind)) this.#closeUp = undefined;
    // A Cataclysm is its own show, and a tank that the tide takes has no shell to follow.
    const hit = kind === "damage" && direct && this.#following && this.story.ammo !== "cataclysm";
    const knockout = kind === "destroyed" && (this.#following || fate === "drowned");
    if ((hit || knockout) && !(turns === VOLLEY && this.#following)) {
      this.#closeUp = { seat, secondsLeft: CLOSE_UP_SECONDS[fate ?? "hit"] };
    } else if (kind === "launch") {
      this.story.ammo = ammo;
    } else if (kind === "turn") {
      this.#byHand = this.view === "orbit" ? { ...this.#byHand, zoom: 1 } : untouched();
      // In a volley there is no turn to show but one's own, so a page may begin on the wide shot.
      this.#following = turns === VOLLEY && !isAiming(state);
      this.#aim.face(tanks, seat);
      this.story.blasts = [];
    } else if (kind === "preview" && this.#aim.jumped(tanks[seat].bearing)) {
      this.#aim.face(tanks, seat);
    } else if (kind === "volley") {
      this.story.blasts = [];
    } else if (kind === "ready" && state.phase === "waiting" && seat === state.seat) {
      this.#following = true;
    } else if (kind === "release" || kind === "reveal") {
      this.#following = true;
      if (this.view !== "orbit") this.story.circling = 0;
      this.story.sinceLaunch = 0;
    } else if (kind === "blast" && ammo !== "bounce") {
      this.story.include(event);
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
    if (state.phase === "flight") this.story.sinceLaunch += seconds;
    if (this.#closeUp) this.#closeUp.secondsLeft -= seconds;
    if (this.#closeUp && this.#closeUp.secondsLeft > 0 && !hurried && state.phase !== "charging")
      return this.story.closeUp(state.tanks[this.#closeUp.seat], angle.upright);
    if (state.phase === "over") return this.story.finale(state, seconds);
    if (state.phase === "tide" && !hurried) return this.story.tide(state, angle.upright);
    if (this.#following && !hurried && !isAiming(state))
      return state.turns === VOLLEY && state.phase !== "jump"
        ? this.#volley.shot(state, { blasts: this.story.blasts, upright: angle.upright, bearing }, seconds)
        : this.story.revealing(this.story.flight(state, shell, angle.upright));
    const { turn, tilt, zoom, pan } = this.#byHand;
    if (this.view === "orbit" && turn === 0) this.story.circling += seconds * 4;
    const shot = this.#aim.shot(state, {
      view: this.view,
      arc,
      angle,
      hurried,
      circling: this.story.circling,
    });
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
}
