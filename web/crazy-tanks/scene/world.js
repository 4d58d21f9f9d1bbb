import { Vector3 } from "three";
import { clamp } from "../../kit/base/clamp.js";
import { VOLLEY } from "../catalogue.js";
import { ARC_ROW } from "../layouts.js";
import { Director } from "./camera/director.js";
import { SlowReplay } from "./camera/slow-replay.js";
import { PRESETS } from "./effects/presets.js";
import { WindStreaks } from "./effects/wind-streaks.js";
import { UNREFLECTED } from "./island.js";
import { above, direction, vector } from "./space.js";
import { Buoys } from "./tanks/buoys.js";
import { Shells } from "./tanks/shells.js";
import { Shields } from "./tanks/shields.js";

/** @import { Frame, State } from "../catalogue.js" */
/** @import { Island } from "./island.js" */

/** The speed at which a blast throws a palm, for each metre of its reach. */
const THROW = 1.5;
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

/** A match in 3D: it plays the rules' frames out on the diorama. */
export class World {
  /** @type {Vector3[]} the reference shot, from the muzzle to the landing */
  arc = [];
  /** @type {Vector3 | undefined} where a jump would land */
  leap;
  #streaks = new WindStreaks();
  #shields = new Shields();
  #buoys = new Buoys();
  /** @type {SlowReplay<Saved>} */
  #slowReplay = new SlowReplay();
  /** @type {{victim: number, gunner: number, after: Saved} | undefined} while the winning shot is shown again */
  #again;
  #diorama;
  #island;
  #effects;
  #shells;

  /**
   * @param {import("./diorama.js").Diorama} diorama
   * @param {import("../../kit/models/model-slots.js").ModelSlots} modelSlots
   */
  constructor(diorama, modelSlots) {
    const { island, effects, camera, figures } = diorama;
    this.#diorama = diorama;
    this.#island = island;
    this.#effects = effects;
    this.heightMap = island.heightMap;
    this.camera = camera;
    this.figures = figures;
    this.mushrooms = effects.mushrooms;
    this.director = new Director(island);
    this.#shells = new Shells(modelSlots, effects.puffs, camera);
    island.add(this.#shells, this.#streaks, this.#shields, this.#buoys);
    for (const part of [this.#streaks, this.#shields]) part.layers.set(UNREFLECTED);
  }

  /** @param {import("../party/scene/party-scene.js").PartyScene} scene */
  set party(scene) {
    this.#diorama.party = scene;
    this.#island.add(scene);
  }

  /** @param {State} state shown afresh, with no dust or motion left of the private turn that came before */
  wipe(state) {
    this.#forgetMatch();
    this.#settle(state);
    this.camera.cut();
  }

  /** Leaves the diorama to the menu. */
  clear() {
    this.#diorama.poster = undefined;
    this.#forgetMatch();
    this.#shells.draw([], [], 1);
    for (const part of [this.#streaks, this.#shields, this.#buoys]) part.begin();
    this.camera.cut();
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
    this.#diorama.clearEffects();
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
    this.#diorama.moveTanks(previous.tanks, state.tanks, blend, played);
    const far =
      state.turns === VOLLEY
        ? clamp(this.camera.metresAPixel / FAR_SHELLS.metresAPixel, 1, FAR_SHELLS.mostScale)
        : 1;
    this.#shells.draw(previous.shells, state.shells, blend, far);
    this.#diorama.party?.trace(state, this.#shells.drawn);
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
      ? this.director.story.again(state, again, shell, seconds)
      : this.director.shot(state, stage, seconds);
    this.camera.film(shot, window, seconds);
    this.#streaks.draw(played, state.wind, this.camera);
    this.#diorama.render(state.party ? state.tanks : [], state.wind, played);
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
    if (shots) this.#effects.shareAmong(shots, this.#diorama.stage.tier);
    for (const event of events) {
      if (event.kind === "launch") this.figures[event.seat].recoil();
      else if (event.kind === "damage") this.figures[event.seat].flinch();
      this.#effects.show(event, state);
      this.#diorama.party?.note(event, state);
    }
  }

  #forgetMatch() {
    this.endReplay();
    this.#diorama.clearEffects();
  }

  /**
   * @param {Frame} frame the first of a match, or the first after a jump in time
   * @param {import("../catalogue.js").Happening} planted
   */
  #begin({ state, arrays }, { props, scorches, vent }) {
    this.#diorama.poster = undefined;
    this.#forgetMatch();
    const mouth = vent && vector(vent);
    this.#diorama.plant(state.island, arrays.heights, props, mouth, arrays.untouched);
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
    this.#diorama.warm();
    this.#diorama.rehearse();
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

  /**
   * What goes on for as long as its cause does.
   * @param {State} state
   * @param {number} pulse
   */
  #smoulder({ tanks, fires, winner, sea, phase, seat: onTurn }, pulse) {
    const effects = this.#effects;
    this.#diorama.fume(pulse);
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
