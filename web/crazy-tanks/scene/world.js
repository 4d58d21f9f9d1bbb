import { NoToneMapping, Vector3 } from "three";
import { clamp } from "../../kit/base/clamp.js";
import { offerToLab } from "../../kit/session/staging.js";
import { viewOf } from "../../kit/stage/view.js";
import { ANY_ISLAND, catalogue, HIGH_TIDE, MOST_TANKS, VOLLEY } from "../catalogue.js";
import { sceneryOf } from "../drawing/code.js";
import { ARC_ROW } from "../layouts.js";
import { Camera } from "./camera/camera.js";
import { Director } from "./camera/director.js";
import { SlowReplay } from "./camera/slow-replay.js";
import { Effects } from "./effects/effects.js";
import { PRESETS } from "./effects/presets.js";
import { WindStreaks } from "./effects/wind-streaks.js";
import { Island, UNREFLECTED } from "./island.js";
import { posterHeights, posterProps, posterShot, posterTanks, posterVent } from "./poster.js";
import { above, direction, vector } from "./space.js";
import { Buoys } from "./tanks/buoys.js";
import { Shells } from "./tanks/shells.js";
import { Shields } from "./tanks/shields.js";
import { TankFigure } from "./tanks/tank.js";

/** @import { Frame, Stance, State } from "../catalogue.js" */

const BREEZE = { x: 3, z: -1, speed: 3.2 };
/** The speed at which a blast throws a palm, for each metre of its reach. */
const THROW = 1.5;
/** Metres from the camera. */
const FULL_DETAIL = { high: 130, low: 42, withoutGpu: 28 };
const DEGREES_A_PIXEL = 0.3;
const BATTERED = 0.3;
const CRATER_RADIUS = 14;
/** Seconds. */
const LONG_AGO = 9;
/** Tenths of a second that a fire takes to blaze up. */
const FLAME_STEPS = 8;
/** From further off than this, a volley's shells are drawn larger than life. */
const FAR_SHELLS = { metresAPixel: 0.22, mostScale: 1.7 };
const SLOW_PITCH = 0.6;

/** @typedef {ReturnType<Island["save"]>} Saved */

/** All that is drawn in 3D: the opening screen's poster, or a match. */
export class World {
  /** @type {Vector3[]} the reference shot, from the muzzle to the landing */
  arc = [];
  /** @type {Vector3 | undefined} where a jump would land */
  leap;
  /** By seat. */
  figures;
  #streaks = new WindStreaks();
  #shields = new Shields();
  #buoys = new Buoys();
  /** @type {SlowReplay<Saved>} */
  #slowReplay = new SlowReplay();
  /** @type {{victim: number, gunner: number, after: Saved} | undefined} while the winning shot is shown again */
  #again;
  /** @type {string | object | undefined} the kind of island on the poster, or the drawing in its place */
  #poster;
  #time = 0;
  /** @type {number | undefined} */
  #saluting;
  /** @type {import("../party/scene/party-scene.js").PartyScene | undefined} */
  #party;
  #stage;
  #island;
  #effects;
  #shells;

  /**
   * @param {import("../../kit/stage/stage.js").Stage} stage
   * @param {import("../../kit/models/model-slots.js").ModelSlots} modelSlots
   * @param {import("../../kit/sound/sounds.js").Sounds} sounds
   */
  constructor(stage, modelSlots, sounds) {
    stage.renderer.toneMapping = NoToneMapping;
    this.#stage = stage;
    this.#island = new Island(stage, modelSlots);
    this.heightMap = this.#island.heightMap;
    this.camera = new Camera(stage.size, this.#island);
    this.director = new Director(this.#island);
    this.#effects = new Effects(this.#island, this.camera, sounds);
    this.#shells = new Shells(modelSlots, this.#effects.puffs, this.camera);
    this.figures = Array.from({ length: MOST_TANKS }, () => new TankFigure(modelSlots));
    this.#island.add(...this.figures, this.#effects, this.#shells, this.#streaks, this.#shields, this.#buoys);
    for (const part of [this.#streaks, this.#shields]) part.layers.set(UNREFLECTED);
    this.camera.layers.enable(UNREFLECTED);
    offerToLab({ camera: this.camera, groundAt: (x, z) => this.heightMap.surface({ x, z }) });
  }

  /** @param {import("../party/scene/party-scene.js").PartyScene} scene */
  set party(scene) {
    this.#party = scene;
    this.#island.add(scene);
  }

  /** @param {State} state shown afresh, with no dust or motion left of the private turn that came before */
  wipe(state) {
    this.#forgetMatch();
    this.#settle(state);
    this.camera.cut();
  }

  showPoster() {
    this.#poster = undefined;
    this.#forgetMatch();
    this.#shells.draw([], [], 1);
    for (const part of [this.#streaks, this.#shields, this.#buoys]) part.begin();
    this.camera.cut();
  }

  /** Compiles the shaders of all that a match may show. */
  warm() {
    this.#stage.warm(this.#island, this.camera);
  }

  /** @param {number} seat whose tank fires a blank, once it has taken its place on the poster */
  salute(seat) {
    this.#saluting = seat;
  }

  /**
   * @param {import("../protocol.js").Setup} setup the menu's
   * @param {DOMRect} window
   * @param {number} seconds
   */
  drawPoster(setup, window, seconds) {
    const { island = ANY_ISLAND, rules } = setup;
    const kind = island === ANY_ISLAND ? catalogue.islands[0] : sceneryOf(island);
    const day = rules === HIGH_TIDE ? 0.9 : 0;
    this.#island.flood({ sea: 0, nextSea: 0, day }, this.#poster ? seconds : Infinity);
    if (kind !== this.#poster) {
      this.#poster = kind;
      this.#plant(kind, posterHeights(kind), posterProps(kind), posterVent(kind));
    }
    this.#time += seconds;
    const tanks = posterTanks(setup, this.#time);
    this.#moveTanks(tanks, tanks, 1, seconds);
    if (this.#saluting !== undefined) {
      this.figures[this.#saluting].recoil();
      this.#effects.play(PRESETS.muzzle, this.figures[this.#saluting].muzzle, 0.7);
      this.#saluting = undefined;
    }
    this.#island.update(seconds);
    this.#effects.draw(seconds, BREEZE, (pulse) => this.#fume(pulse));
    this.camera.film(posterShot(tanks.length, this.#time), window, seconds);
    this.#party?.draw(setup.colours ? tanks : [], BREEZE, seconds);
    this.#render(BREEZE, seconds);
  }

  /**
   * A drawn island, which rises out of the one before.
   * @param {import("../protocol.js").IslandPreview & {arrays: {heights: Float32Array}}} island
   * @param {Stance[]} tanks
   * @param {import("./camera/camera.js").Shot} shot
   * @param {DOMRect} window
   * @param {number} seconds
   */
  drawRising(island, tanks, shot, window, seconds) {
    if (island !== this.#poster) {
      const before = typeof this.#poster === "object" && this.heightMap.heights.slice();
      this.#poster = island;
      this.#plant(island.scenery, island.arrays.heights, island.props, undefined);
      this.#island.flood({ sea: 0, nextSea: 0, day: 0 }, Infinity);
      if (before) this.heightMap.riseFrom(before);
      else this.camera.cut();
    }
    this.#moveTanks(tanks, tanks, 1, seconds);
    this.#island.update(seconds);
    this.#effects.draw(seconds, BREEZE, () => {});
    this.camera.film(shot, window, seconds);
    this.#render(BREEZE, seconds);
  }

  /**
   * Drags the picture: round the subject, or across the map in the tactical view.
   * @param {number} across pixels
   * @param {number} down
   */
  drag(across, down) {
    const { bearing, metresAPixel } = this.camera;
    const way = direction(bearing)
      .multiplyScalar(down)
      .addScaledVector(direction(bearing + 90), -across);
    if (this.director.view === "tactical") this.director.pan(way.multiplyScalar(metresAPixel));
    else this.director.steer(across * DEGREES_A_PIXEL, down * DEGREES_A_PIXEL, 1);
  }

  /** @param {Frame} frame */
  take(frame) {
    const { state, arrays, events } = frame;
    const planted = events.find(({ kind }) => kind === "scenery");
    if (planted) this.#begin(frame, planted);
    this.#slowReplay.record(frame, () => this.#island.save());
    if (!planted) this.#reshape(frame);
    this.#react(frame);
    for (const event of events) {
      this.director.note(event, state);
      if (event.kind !== "preview") continue;
      this.leap = event.leap && vector(event.leap);
      this.arc = Array.from({ length: arrays.arc.length / ARC_ROW.stride }, (_, index) =>
        new Vector3().fromArray(arrays.arc, index * ARC_ROW.stride),
      );
    }
  }

  get replaying() {
    return this.#again !== undefined;
  }

  /** Shows the last shot again, once and slowly, if it decided the match. */
  startReplay() {
    const shot = this.#again ? undefined : this.#slowReplay.start();
    if (!shot) return;
    this.#again = { victim: shot.victim, gunner: shot.gunner, after: this.#island.save() };
    this.#island.restore(shot.before);
    for (const frame of shot.passed) this.#reshape(frame);
    this.#effects.reset();
    this.#party?.reset();
    this.#effects.pitch = SLOW_PITCH;
    this.camera.cut();
  }

  endReplay() {
    if (this.#again) {
      this.#island.restore(this.#again.after);
      this.camera.cut();
    }
    this.#again = undefined;
    this.#slowReplay.stop();
    this.#effects.pitch = 1;
  }

  /**
   * @param {{previous: State, state: State, blend: number, hurried: boolean}} moment
   * @param {DOMRect} window
   * @param {number} seconds
   */
  drawMatch(moment, window, seconds) {
    const again = this.#again;
    const slow = again && this.#slowReplay.advance(seconds);
    if (again && !slow) this.endReplay();
    for (const frame of slow?.due ?? []) {
      this.#reshape(frame);
      this.#react(frame);
    }
    const { previous, state, blend } = slow ?? moment;
    const played = slow?.seconds ?? seconds;
    this.#moveTanks(previous.tanks, state.tanks, blend, played);
    const far =
      state.turns === VOLLEY
        ? clamp(this.camera.metresAPixel / FAR_SHELLS.metresAPixel, 1, FAR_SHELLS.mostScale)
        : 1;
    this.#shells.draw(previous.shells, state.shells, blend, far);
    this.#party?.trace(state, this.#shells.drawn);
    const shielded = this.figures.filter((_, seat) => state.tanks[seat]?.shield && !state.tanks[seat].fate);
    this.#shields.draw(
      shielded.map(({ place }) => place),
      played,
    );
    this.#buoys.draw(state.tanks, state.sea, played);
    this.#island.flood(state, seconds);
    this.#island.update(played);
    this.#effects.draw(played, state.wind, (pulse) => this.#smoulder(state, pulse));
    const shell = this.#shells.drawn.find(({ seat }) => seat === (again?.gunner ?? seat))?.place;
    const stage = {
      arc: this.arc,
      shell,
      aspect: window.width / window.height,
      bearing: this.camera.bearing,
      hurried: moment.hurried,
    };
    const shot = slow
      ? this.director.again(state, again, shell, seconds)
      : this.director.shot(state, stage, seconds);
    this.camera.film(shot, window, seconds);
    this.#streaks.draw(played, state.wind, this.camera);
    this.#party?.draw(state.party ? state.tanks : [], state.wind, played);
    this.#render(state.wind, played);
  }

  /** @param {Frame} frame whose changes to the ground and the scenery last */
  #reshape({ arrays, events }) {
    let reach = 0;
    for (const event of events) {
      if (event.kind === "ground") this.heightMap.take(event, arrays.heights);
      else if (event.kind === "blast") {
        reach = event.reach;
        if (event.surface !== "water") this.heightMap.scorch(event);
      } else if (event.kind === "prop") this.#island.scenery.alter(event, reach * THROW);
      else if (event.kind === "drop") this.#island.scenery.drop(event.prop, event.seconds);
      else if (event.kind === "regrown") this.#island.scenery.regrow(event.props);
    }
  }

  /** @param {Frame} frame */
  #react({ state, events }) {
    const shots = events.filter(({ kind }) => kind === "launch").length;
    if (shots) this.#effects.shareAmong(shots, this.#stage.tier);
    for (const event of events) {
      if (event.kind === "launch") this.figures[event.seat].recoil();
      else if (event.kind === "damage") this.figures[event.seat].flinch();
      this.#effects.show(event, state);
      this.#party?.note(event, state);
    }
  }

  /**
   * @param {{x: number, z: number, speed: number}} wind
   * @param {number} seconds
   */
  #render(wind, seconds) {
    const { camera } = this;
    const { tier, softwareOnly } = this.#stage;
    // On High, what is out of the picture still shows in shadows and in the sea.
    const frustum = tier === "low" ? viewOf(camera) : undefined;
    const coarse = softwareOnly && tier === "low";
    const sight = { eye: camera.position, close: FULL_DETAIL[coarse ? "withoutGpu" : tier], frustum, coarse };
    for (const figure of this.figures) if (figure.visible) figure.draw(sight);
    this.#island.scenery.move(seconds, wind);
    // A poster is seen too close for a picture of its ground.
    this.#island.render(camera, sight, seconds, coarse && !this.#poster);
  }

  #forgetMatch() {
    this.endReplay();
    this.#effects.reset();
    this.#party?.reset();
  }

  /**
   * @param {string} kind
   * @param {Float32Array} heights
   * @param {import("../catalogue.js").Prop[]} props
   * @param {Vector3 | undefined} vent
   * @param {Float32Array} [untouched]
   */
  #plant(kind, heights, props, vent, untouched) {
    this.heightMap.reset(heights, untouched);
    this.#island.dress(kind, vent);
    this.#island.scenery.plant(props);
  }

  /**
   * @param {Frame} frame the first of a match, or the first after a jump in time
   * @param {import("../catalogue.js").Happening} planted
   */
  #begin({ state, arrays }, { props, scorches, vent }) {
    this.#poster = undefined;
    this.#forgetMatch();
    const mouth = vent && vector(vent);
    this.#plant(state.island, arrays.heights, props, mouth, arrays.untouched);
    for (const scorch of scorches) this.heightMap.scorch(scorch);
    this.#island.flood(state, Infinity);
    // Smoke would hide a target that stands in the crater.
    if (mouth && state.tanks.some(({ position }) => vector(position).distanceTo(mouth) < CRATER_RADIUS))
      this.#island.vent = undefined;
    // Done now, so that it and the first picture are two short tasks.
    this.#island.update(1);
    this.#settle(state);
    // The camera swoops in from high over the new island.
    Object.assign(this.camera, { distance: 520, pitch: 50 }).subject.set(0, 0, 0);
    this.warm();
  }

  /**
   * @param {Stance[]} before
   * @param {Stance[]} tanks
   * @param {number} blend
   * @param {number} seconds
   */
  #moveTanks(before, tanks, blend, seconds) {
    const { ground } = this.#island;
    ground.hullCount.value = tanks.length;
    for (const [seat, figure] of this.figures.entries()) {
      figure.visible = seat < tanks.length;
      if (!figure.visible) continue;
      figure.move(before[seat], tanks[seat], blend, seconds);
      const { x, z } = direction(figure.heading);
      ground.hulls[seat].set(figure.place.x, figure.place.z, x, z);
    }
  }

  /** @param {State} state in which wrecks, buoys and fires have long been there, even in a still picture */
  #settle({ tanks, sea, fires, wind }) {
    for (const [seat, tank] of tanks.entries()) this.figures[seat].settle(tank);
    this.#buoys.draw(tanks, sea, LONG_AGO);
    const burn = () => {
      for (const fire of fires) this.#effects.burn(fire);
    };
    for (let step = 0; step < FLAME_STEPS; step++) this.#effects.draw(0.1, wind, burn);
  }

  /** @param {number} pulse */
  #fume(pulse) {
    const { vent } = this.#island;
    const alight = vent && this.heightMap.surface(vent) > Math.max(this.heightMap.sea, vent.y - 3);
    if (alight && pulse % 5 === 0) this.#effects.play(PRESETS.fumes, vent);
  }

  /**
   * What goes on for as long as its cause does.
   * @param {State} state
   * @param {number} pulse
   */
  #smoulder({ tanks, fires, winner, sea, phase, seat: onTurn }, pulse) {
    const effects = this.#effects;
    this.#fume(pulse);
    for (const fire of fires) effects.burn(fire);
    if (phase === "jump") effects.play(PRESETS.thrust, this.figures[onTurn].place);
    for (const [seat, { tank, fate, armour, fullArmour }] of tanks.entries()) {
      const { place, speed } = this.figures[seat];
      if (speed > 2 && place.y > sea && place.y < this.heightMap.surface(place) + 1)
        effects.play(PRESETS.tracks, place);
      if (phase === "reveal" && place.y > this.heightMap.surface(place) + 3)
        effects.play(PRESETS.thrust, place);
      if (fate === "drowned" && pulse % 2 === 0) effects.play(PRESETS.bubbles, place.clone().setY(sea));
      const smoking =
        fate !== "drowned" && tank !== "target" && armour < BATTERED * fullArmour && place.y > sea - 3;
      if (smoking && pulse % 3 === 0) effects.play(PRESETS.smoulder, above(place, 3), fate ? 1.3 : 0.7);
    }
    if (winner !== undefined && pulse % 8 === 0) {
      effects.play(
        PRESETS.firework,
        direction(pulse * 17, 55)
          .multiplyScalar(17)
          .add(vector(tanks[winner].position)),
      );
    }
  }
}
