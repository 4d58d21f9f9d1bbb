import bundle from "virtual:game/odd-arms";
import { linkedTo, takeFromAddress } from "../kit/base/address.js";
import { onTap } from "../kit/input/tap.js";
import { Replays } from "../kit/replays/replays.js";
import { offerOnline } from "../kit/rooms/offer.js";
import { HUMAN } from "../kit/rules/players.js";
import { Rules } from "../kit/rules/rules.js";
import { Flow } from "../kit/session/flow.js";
import { loadPart } from "../kit/session/on-demand.js";
import { Sounds } from "../kit/sound/sounds.js";
import { find } from "../kit/ui/dom.js";
import { Career, creditOf } from "./career.js";
import { setupOf } from "./catalogue.js";
import { withPower } from "./gift.js";
import { Input } from "./input/input.js";
import { MouseSteering } from "./input/mouse.js";
import { Loading } from "./loading.js";
import { classicMode } from "./modes/classic.js";
import { feed } from "./modes/layer.js";
import { record } from "./record.js";
import { replayAdapter } from "./replays/adapter.js";
import { World } from "./scene/world.js";
import { Hints } from "./ui/hud/hints.js";
import { makeYours, setUpToys } from "./ui/make-yours.js";
import { Menu } from "./ui/menu/menu.js";
import { Result } from "./ui/result.js";
import { followToyLinks } from "./visits/offer.js";

/** @import { Frame } from "./catalogue.js" */
/** @import { NightShift } from "./night/night-shift.js" */
/** @import { Party } from "./party/party.js" */
/** @import { Event, Setup, State } from "./protocol.js" */

const FAST_FORWARD = 8;
/** @type {Record<string, number>} */
const IMPACTS = { "boss-down": 1, "joined-nova": 0.9, nova: 0.6 };

/** Joins the menu, input, the rules and the picture. */
export class Game {
  /** The step that the menu opens at after a run. */
  #nextStep = "loadout";
  /** @type {NightShift | undefined} once it has been wanted */
  #night;
  /** @type {Promise<boolean> | undefined} whether all of it has come */
  #nightLoaded;
  /** @type {Party | undefined} once it has been wanted */
  party;
  #mode;
  #loading;
  #toys;

  /**
   * @param {import("../kit/rules/rules-worker.js").RulesWorker} worker
   * @param {import("../kit/stage/stage.js").Stage} stage
   * @param {import("../kit/models/model-slots.js").ModelSlots} modelSlots
   * @param {import("../kit/models/portrait.js").Portraits} portraits
   */
  constructor(worker, stage, modelSlots, portraits) {
    this.sounds = new Sounds(bundle, worker.arrived);
    this.modelSlots = modelSlots;
    this.portraits = portraits;
    this.world = new World(stage, modelSlots, portraits, this.sounds);
    this.#loading = new Loading(worker, modelSlots, record.data.loadout);
    this.menu = new Menu(portraits, {
      onChoice: (loadout, armed) => {
        this.#loading.forTurntable(loadout, armed);
        this.world.present(loadout, armed);
      },
      onMode: () => this.#showChosenMode(),
      onPress: () => this.sounds.play("select"),
      onPlay: (bot) => this.replays.launcher.start(() => this.#chosenRun(bot ?? HUMAN)),
    });
    /** @type {Rules<State, Event>} */
    this.rules = new Rules(worker, (frame) => this.#take(frame), ["pick", "reroll"]);
    this.career = new Career(this.rules);
    /** @type {Input} */
    this.input = new Input(
      this.rules,
      () => this.flow.pause(),
      () => this.rules.session.seats,
    );
    this.classic = classicMode(portraits, (index, stamp) => this.send("pick", { x: index, stamp }));
    this.classic.hud.push(new Hints(() => this.rules.session.seats.length === 1));
    const mouse = new MouseSteering(this.input.router, find(".stage"), (...place) =>
      this.world.wayTo(...place),
    );
    this.#mode = this.classic;
    this.result = new Result(portraits, () => {
      this.menu.mode = "night";
      this.#nextStep = "ready";
    });

    /** @type {Flow<State, Event>} */
    this.flow = new Flow(
      { stage, modelSlots, rules: this.rules, sounds: this.sounds },
      {
        showMenu: () => this.#showMenu(),
        allowInput: (playing) => {
          this.input.enabled = playing;
        },
        steer: (_, stamp) => mouse.follow(stamp),
        draw: (seconds) => this.world.draw(seconds, this.rules.blend, this.#steeringOf),
        impact: (frame) => this.#impactOf(frame),
        finish: ({ outcome }) => this.world.finish(outcome === "win"),
        showResult: ({ state }) => this.#showResult(state),
      },
    );

    /** @type {Replays} */
    this.replays = new Replays(
      { bundle, rules: this.rules, flow: this.flow },
      replayAdapter(this, (setup) => this.#prepare(setup)),
    );

    find("#quick-play").addEventListener("click", () =>
      this.replays.launcher.start(() => this.#chosenRun(HUMAN)),
    );
    onTap(find("#pause"), () => this.flow.pause());
    onTap(find("#hurry"), () => this.#hurry(this.rules.clock.speed === 1));
    for (const dialog of ["#paused", "#result .side"]) find(dialog).append(makeYours());
    const loadout = () =>
      this.flow.phase === "menu" ? this.menu.loadout : setupOf(this.rules.session.config);
    this.#toys = setUpToys({ stage, modelSlots, portraits, loadout, game: this });
    followToyLinks(this);
    record.watch(({ hat }) => {
      this.world.hat = hat && `hat:${hat}`;
      if (hat) modelSlots.load([`hat:${hat}`]);
    });
    this.#showChosenMode();
    const playTogether = async (/** @type {string | undefined} */ bot) =>
      (await this.loadParty())?.openSetup(bot);
    find("#together-open").addEventListener("click", () => playTogether(undefined));
    /** Nothing, on a site with no room server. */
    this.playOnline = offerOnline(async (server) =>
      (await import("./online/online.js")).online(this, server),
    );
    const friend = takeFromAddress("friend");
    if (friend || linkedTo("together")) playTogether(friend);
  }

  /** @type {(name: string, details?: {x?: number, stamp?: number}) => void} a command of the page's first seat */
  send = (name, details) => this.rules.send(name, { ...details, seat: this.rules.session.seats[0] });

  #steeringOf = (/** @type {number} */ seat) =>
    this.rules.session.owns(seat) ? this.input.steeringOf(seat) : undefined;

  /** @returns {Promise<import("./visits/visits.js").Visits | undefined>} nothing if the player has been told that it cannot be had */
  async visits() {
    return (await this.#toys.loaded())?.visits();
  }

  /** Gives nothing if the player has been told that it cannot be had. */
  loadParty() {
    return loadPart("playTogether", async () => {
      const { Party } = await import("./party/party.js");
      this.party ??= new Party(this);
      await this.party.load();
      return this.party;
    });
  }

  /** Its menu is there as soon as its code is. Gives false if the player has been told that it cannot be had. */
  #loadNight() {
    this.#nightLoaded ??= loadPart("mode.night", async () => {
      const { NightShift } = await import("./night/night-shift.js");
      this.#night ??= new NightShift(this);
      if (this.flow.phase === "menu") this.#dress(this.menu.mode);
      await this.#night.load((fraction) => this.#loading.showModels("mode", fraction));
      return true;
    }).then((loaded) => {
      if (loaded) return true;
      this.#nightLoaded = undefined;
      if (this.menu.mode === "night") this.menu.mode = "classic";
      return false;
    });
    return this.#nightLoaded;
  }

  #showChosenMode() {
    if (this.menu.mode === "night") this.#loadNight();
    if (this.flow.phase === "menu") this.#dress(this.menu.mode);
  }

  /**
   * @param {string} mode
   * @param {Party} [party]
   */
  #dress(mode, party) {
    const night = mode === "night" ? this.#night : undefined;
    const solo = night?.mode ?? this.classic;
    this.world.mode = this.#mode = party?.modeOf(solo) ?? solo;
    document.body.classList.toggle("party", Boolean(party));
    this.sounds.mode = night && "night";
    document.body.classList.toggle("night", Boolean(night));
  }

  #showMenu() {
    this.#showChosenMode();
    this.menu.open(this.#nextStep);
    this.#nextStep = "loadout";
  }

  /** @param {string} player */
  async #chosenRun(player) {
    const setup = await this.chosenSetup(this.menu.loadout);
    return setup && { setup, players: [player] };
  }

  /** @param {import("./protocol.js").Loadout} loadout to be played in the menu's mode, if that can be had */
  async chosenSetup(loadout) {
    if (this.menu.mode === "classic") return loadout;
    this.menu.waiting = true;
    const choices = (await this.#loadNight()) && (await this.#night?.choices());
    await Promise.allSettled([this.#toys.restored]);
    this.menu.waiting = false;
    return choices ? { ...withPower(loadout), ...choices } : undefined;
  }

  /** @param {Setup} setup of a run that is about to be played, carried on or watched */
  async #prepare({ hero, returning, shooter, mode, friends = [] }) {
    this.menu.waiting = true;
    const [night, party] = await Promise.all([
      mode !== "night" || this.#loadNight(),
      friends.length === 0 || this.loadParty(),
      this.#loading.forBattle({ hero, returning, shooter }, ...friends),
      this.rules.ready,
    ]);
    this.menu.waiting = false;
    return Boolean(night && party);
  }

  /** @param {Setup} setup of a run, which may be at any tick */
  #setScene(setup) {
    this.#dress(setup.mode, setup.friends?.length ? this.party : undefined);
    find("#hud").classList.toggle("watching", this.rules.session.seats.length === 0);
    this.#hurry(false);
  }

  /** @param {Frame} frame in which a nova counts only if it is this screen's, or if the screen only watches */
  #impactOf({ events }) {
    const { seats } = this.rules.session;
    const felt = events.filter(
      (event) => event.kind !== "nova" || seats.length === 0 || seats.includes(event.seat ?? 0),
    );
    return felt.reduce((most, { kind }) => Math.max(most, IMPACTS[kind] ?? 0), 0);
  }

  /** @param {boolean} fast */
  #hurry(fast) {
    this.rules.clock.speed = fast ? FAST_FORWARD : 1;
    find("#hurry").setAttribute("aria-pressed", String(fast));
  }

  /** @param {Frame} frame */
  #take(frame) {
    if (!this.flow.wantsFrames) return;
    if (frame.config) this.#setScene(setupOf(frame.config));
    this.world.take(frame);
    feed(this.#mode.hud, frame);
    this.career.take(frame, this.rules.session);
  }

  /** @param {State} state */
  async #showResult(state) {
    if (state.party) return this.party?.result.show(state);
    const { session } = this.rules;
    const summary = session.setsRecords && state.summary;
    this.result.show(state, creditOf(session).beaten);
    if (!summary) return;
    await this.career.settled;
    const credit = creditOf(session);
    if (!summary.daily && !credit.level && credit.feats.length + credit.evolutions.length === 0) return;
    // Without it, the stickers are still in the book.
    const code = await import("./night/ui/awards.js").catch(() => undefined);
    code?.showAwards(this, this.result.awards, credit, summary);
  }
}
