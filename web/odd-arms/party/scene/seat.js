import { Group, Vector3 } from "three";
import { Moment } from "../../scene/battle.js";
import { Tracks } from "../../scene/tracks.js";
import { frameFor, runFor, seatOf } from "../seats.js";

/** @import { Object3D } from "three" */
/** @import { Layer } from "../../modes/layer.js" */
/** @import { Battle, Refilled, Seat } from "../../scene/battle.js" */

/** How loud a hero is whose player is not at this screen. */
const ASIDE = { volume: 0.4 };

/** One hero's part of a party's battle. To its layers it is a battle with a lone hero. */
export class PartySeat extends Group {
  hero = new Vector3();
  moment = new Moment();
  /** @type {import("../../catalogue.js").Frame | undefined} */
  #frame;
  /** @type {Tracks[]} */
  #tracks = [];
  #battle;
  #roster;

  /**
   * @param {Battle} battle
   * @param {import("../roster.js").Roster} roster
   * @param {number} seat
   */
  constructor(battle, roster, seat) {
    super();
    const { effects } = battle;
    this.#battle = battle;
    this.#roster = roster;
    this.seat = this.moment.seat = seat;
    this.modelSlots = battle.modelSlots;
    this.camera = battle.camera;
    this.floor = battle.floor;
    this.overlay = battle.overlay;
    /** @type {Seat["effects"]} */
    this.effects = {
      sounds: effects.sounds,
      emit: effects.emit.bind(effects),
      play({ sound, shake, ...seen }, at, reach) {
        const own = roster.local.includes(seat);
        effects.play({ ...seen, shake: own ? shake : 0 }, at, reach);
        if (sound) effects.sounds.play(sound, own ? undefined : ASIDE);
      },
    };
    battle.add(this);
  }

  /** The player's own state, as of the last frame. */
  get state() {
    return this.moment.state;
  }

  /** From afar a hero is drawn larger than life, to be found at a glance. */
  get stature() {
    const { distance, battleDistance } = this.camera;
    return this.moment.ending ? 1 : Math.max(1, distance / battleDistance) ** 0.45;
  }

  /** @type {Seat["track"]} */
  track(...array) {
    const tracks = new Tracks(...array);
    this.#tracks.push(tracks);
    return tracks;
  }

  /**
   * @template {Refilled} Thing
   * @param {Thing} thing
   * @param {Object3D} [parent]
   */
  refill(thing, parent = this) {
    return this.#battle.refill(thing, parent);
  }

  /** @type {Seat["figures"]} */
  figures(options) {
    return this.#battle.figures(options);
  }

  /** @returns {Layer} keeps the seat up to date, so it comes before all that `show` gives */
  get upkeep() {
    const tracks = this.show(this.#tracks);
    return {
      begin: (run) => {
        this.visible = this.seat <= (run.setup.friends?.length ?? 0);
        tracks.begin?.(run);
      },
      take: (frame) => {
        if (!this.visible) return;
        this.#frame = frameFor(frame, this.seat);
        this.moment.state = this.#frame.state;
        tracks.take?.(frame);
      },
      draw: (moment) => {
        const { state, seat } = this.moment;
        Object.assign(this.moment, moment);
        this.moment.state = state;
        this.moment.seat = seat;
        if (seat !== this.#roster.lead) this.moment.hat = "";
        tracks.draw?.(moment);
      },
    };
  }

  /**
   * @param {Layer[]} layers of a solo run
   * @returns {Layer} shows this seat through them, if the party has it
   */
  show(layers) {
    const { seat } = this;
    const present = () => (this.visible ? layers : []);
    return {
      begin: (run) => {
        for (const layer of present()) layer.begin?.(runFor(run, seat, this.#roster.figureOf(seat)));
      },
      take: () => {
        for (const layer of present()) if (this.#frame) layer.take?.(this.#frame);
      },
      onEvent: (event) => {
        if (seatOf(event, this.#roster.lead) !== seat) return;
        for (const layer of present()) layer.onEvent?.(event, this.state);
      },
      draw: () => {
        for (const layer of present()) layer.draw?.(this.moment);
      },
    };
  }
}
