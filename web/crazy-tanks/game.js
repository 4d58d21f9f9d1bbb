import bundle from "virtual:game/crazy-tanks";
import { Replays } from "../kit/replays/replays.js";
import { Rules } from "../kit/rules/rules.js";
import { Flow } from "../kit/session/flow.js";
import { loadPart } from "../kit/session/on-demand.js";
import { Sounds } from "../kit/sound/sounds.js";
import { find } from "../kit/ui/dom.js";
import { Progress } from "../kit/ui/progress.js";
import {
  awaitsPlayer,
  catalogue,
  HIGH_TIDE,
  HUMAN,
  holdCatalogue,
  isParty,
  notePlayers,
  setupOf,
} from "./catalogue.js";
import { CameraInput } from "./input/camera-input.js";
import { Input } from "./input/input.js";
import { TurnController } from "./input/turn-controller.js";
import { isNewcomer, keepResult, recordedLevel } from "./record.js";
import { replayAdapter } from "./replays/adapter.js";
import { Diorama } from "./scene/diorama.js";
import { MenuScene } from "./scene/menu-scene.js";
import { World } from "./scene/world.js";
import { Hud } from "./ui/hud/hud.js";
import { ReplayBars } from "./ui/hud/replay-bars.js";
import { Menu } from "./ui/menu.js";
import { Result } from "./ui/result.js";

/** @import { Frame, Happening, State } from "./catalogue.js" */

/** A battle does not wait for these. They spring up when they come. */
const DECORATION = ["islet", "palm", "cactus"];

/** @param {Happening} event */
const impactOf = ({ kind, direct, ammo }) =>
  kind === "damage" && direct ? 1 : kind === "blast" && ammo === "cataclysm" ? 0.7 : 0;

/** Joins the menu, input, the rules and the picture. */
export class Game {
  /** @type {{setup: import("./protocol.js").Setup} | undefined} a room's tanks and island, in place of the menu's */
  poster;
  /** @type {((scene: MenuScene, seconds: number) => boolean) | undefined} may draw in place of the menu's island */
  showcase;
  #sounds;
  #progress = new Progress(find("#loading"), { rules: 0.8, models: 0.2 });
  #result = new Result();
  /** @type {Rules<State, Happening>} */
  #rules;
  #models;
  #menuScene;
  #world;
  #controller;
  #hud;
  #replayBars;
  #modelSlots;
  /** @type {import("./tricks/tricks.js").Tricks | undefined} loaded when first wanted */
  #tricks;
  /** @type {import("./party/match/party-match.js").PartyMatch | undefined} likewise */
  #party;
  /** @type {Promise<unknown> | undefined} the menu asks for the party's part only once */
  #posterFlags;

  /**
   * @param {import("../kit/rules/rules-worker.js").RulesWorker} worker
   * @param {import("../kit/stage/stage.js").Stage} stage
   * @param {import("../kit/models/model-slots.js").ModelSlots} modelSlots
   */
  constructor(worker, stage, modelSlots) {
    this.#modelSlots = modelSlots;
    this.#sounds = new Sounds(bundle, worker.arrived);
    const slots = Object.keys(bundle.models.slots);
    const needed = slots.filter((slot) => !DECORATION.includes(slot));
    this.#models = modelSlots.load(needed, (done) => this.#progress.show("models", done));
    modelSlots.load(DECORATION);
    worker.onProgress = (done) => this.#progress.show("rules", done);
    this.#rules = new Rules(worker, (frame) => this.#take(frame));
    const diorama = new Diorama(stage, modelSlots, this.#sounds);
    this.#menuScene = new MenuScene(diorama);
    this.#world = new World(diorama, modelSlots);
    this.#models.then(() => diorama.warm());
    this.menu = new Menu({
      onPick: (seat) => this.salute(seat),
      onStart: () => this.#startMatch(),
      onTricks: () => this.#offerTricks(),
    });
    this.#controller = new TurnController(this.#rules);
    this.input = new Input(this.#controller, this.#world, () => this.flow.pause());
    this.#hud = new Hud(this.#controller, this.#world);
    this.#replayBars = new ReplayBars(this.#world);
    new CameraInput(stage.renderer.domElement, this.#world);

    /** @type {Flow<State, Happening>} */
    this.flow = new Flow(
      { stage, modelSlots, rules: this.#rules, sounds: this.#sounds },
      {
        showMenu: () => {
          holdCatalogue(catalogue);
          this.#world.clear();
        },
        allowInput: (playing) => {
          this.input.enabled = playing;
        },
        steer: (seconds, stamp) => this.input.update(seconds, stamp),
        draw: (seconds, stamp) => this.#draw(seconds, stamp),
        impact: ({ events }) => events.reduce((most, event) => Math.max(most, impactOf(event)), 0),
        finish: ({ outcome }) => this.#sounds.play(outcome === "win" ? "win" : "loss"),
        lingers: () => {
          this.#world.startReplay();
          return this.#world.replaying;
        },
        showResult: (frame) => this.#showResult(frame),
      },
    );
    /** @type {Replays} */
    this.replays = new Replays(
      { bundle, rules: this.#rules, flow: this.flow },
      replayAdapter(stage, modelSlots, (setup) => this.#prepare(setup)),
    );
    this.flow.addEventListener("phase", () => {
      this.#world.director.free = this.flow.phase === "watching";
    });
  }

  #startMatch() {
    return this.replays.launcher.start(() => this.menu.lineup);
  }

  /** @param {number} seat whose tank on the menu's island fires */
  salute(seat) {
    this.#menuScene.salute(seat);
  }

  /** @type {Rules<State, Happening>["ask"]} */
  ask = (question, given) => this.#rules.ask(question, given);

  /** Whether leaving the game on screen would lose more than a few shots. */
  get atStake() {
    return this.#rules.session.autosaves && !this.#rules.current?.state.trick;
  }

  /** @param {string} trick */
  #playTrick(trick) {
    const tanks = [this.menu.tank];
    this.replays.launcher.start(() => ({ setup: { tanks, trick }, players: [HUMAN] }));
    find("#result", HTMLDialogElement).close();
  }

  /** A newcomer's first press goes straight to the first lesson. */
  async #offerTricks() {
    const first = !this.#tricks;
    const tricks = await loadPart("tricks", () => this.#loadTricks());
    if (!tricks || this.flow.phase !== "menu" || this.flow.starting) return;
    if (first && isNewcomer()) this.#playTrick(catalogue.tricks[0].id);
    else tricks.showList();
  }

  async #loadTricks() {
    const { Tricks } = await import("./tricks/tricks.js");
    this.#tricks ??= new Tricks((trick) => this.#playTrick(trick), this.#sounds);
    return this.#tricks;
  }

  #loadParty() {
    return loadPart("together", async () => {
      const { PartyMatch } = await import("./party/match/party-match.js");
      // For the crates of those who are out. Nothing waits for it.
      this.#modelSlots.load(["parachute"]);
      const onCover = (/** @type {State} */ state) => {
        this.#world.wipe(state);
        this.#hud.clearCallouts();
      };
      this.#party ??= new PartyMatch({ rules: this.#rules, flow: this.flow, world: this.#world, onCover });
      return this.#party;
    });
  }

  /**
   * Comes before any match is played, carried on or watched.
   * @param {import("./protocol.js").Setup} setup
   */
  async #prepare(setup) {
    const { rules, trick } = setup;
    const models = (/** @type {string} */ mode) => this.#modelSlots.require(this.#modelSlots.slotsOf(mode));
    this.menu.waiting = true;
    const [mode, party] = await Promise.all([
      trick
        ? loadPart("tricks", () => Promise.all([this.#loadTricks(), models("trick-shots")]))
        : rules !== HIGH_TIDE || loadPart(`rules.${rules}`, () => models(rules).then(() => true)),
      !isParty(setup) || this.#loadParty(),
      this.#models,
      this.#rules.ready,
    ]);
    this.menu.waiting = false;
    return Boolean(mode && party);
  }

  /**
   * Fetches sounds that will not be wanted before the second round or the first hit.
   * @param {import("./protocol.js").Setup} setup
   */
  #fetchAhead(setup) {
    const { rules, trick } = setup;
    // Two trick shots use High Tide's tools, and a party its falling crates.
    if (trick || rules === HIGH_TIDE || isParty(setup)) this.#sounds.mode = HIGH_TIDE;
    if (trick) this.#sounds.mode = "trick-shots";
  }

  /** @param {Frame} frame */
  #showResult(frame) {
    if (frame.state.trick) this.#tricks?.writeResult(frame);
    else
      this.#result.write(
        frame,
        recordedLevel(this.#rules.session),
        frame.state.party ? this.#party?.withAwards : undefined,
      );
    this.#result.open(frame);
  }

  /** @param {Frame} frame */
  #take(frame) {
    const { session } = this.#rules;
    notePlayers(frame.state, session);
    if (!this.flow.wantsFrames) return;
    if (frame.catalogue) holdCatalogue(frame.catalogue);
    if (frame.outcome) keepResult(frame, session);
    if (frame.config) this.#fetchAhead(setupOf(frame.config));
    for (const listener of [this.#controller, this.#world, this.#hud, this.#party]) listener?.take(frame);
    // A seek, or catching up with a room, would begin the swoop over the island again.
    const jumps = this.flow.phase === "watching" || (session.source === "room" && !this.flow.starting);
    if (frame.cut && jumps) this.#world.camera.cut();
    if (awaitsPlayer(frame.state) && frame.events.some(({ kind }) => kind === "turn"))
      this.#sounds.play("turn");
  }

  /**
   * @param {number} seconds
   * @param {number} stamp
   */
  #draw(seconds, stamp) {
    const { previous, current, blend } = this.#rules;
    if (this.flow.phase === "menu") {
      if (this.showcase?.(this.#menuScene, seconds)) return;
      const { setup } = this.poster ?? this.menu.lineup;
      if (isParty(setup)) this.#posterFlags ??= this.#loadParty();
      this.#menuScene.drawPoster(setup, find("#poster").getBoundingClientRect(), seconds);
      this.#replayBars.draw();
      return;
    }
    if (!previous || !current) return;
    const moment = {
      previous: previous.state,
      state: current.state,
      blend,
      hurried: this.#controller.hurried,
    };
    this.#replayBars.draw(current.state);
    const window = find(this.#world.replaying ? "#slow-replay" : current.outcome ? "#podium" : "#window");
    if (!this.#party?.covered) this.#world.drawMatch(moment, window.getBoundingClientRect(), seconds);
    this.#tricks?.draw(current.state);
    this.#hud.draw(current, seconds, stamp);
  }
}
