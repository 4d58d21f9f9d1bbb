// What a page needs to play or show a party, which it loads when it first meets one.
import { ready as simplifierReady } from "../../kit/models/simplify.js";
import { HUMAN, isLabBot } from "../../kit/rules/players.js";
import { loadPart } from "../../kit/session/on-demand.js";
import { guestToys } from "../../toys/shelf/worn.js";
import { seatSlot, setupOf } from "../catalogue.js";
import { withPower } from "../gift.js";
import { addSmallModels } from "../scene/figures/small-models.js";
import { Controllers, inPlay } from "./controllers.js";
import { calls } from "./hud/calls.js";
import { Corners } from "./hud/corners.js";
import { leadHud } from "./hud/layers.js";
import { showUnplugged } from "./hud/unplugged.js";
import { noteOf } from "./note.js";
import { enterRun, PartyResult } from "./result/result.js";
import { Roster } from "./roster.js";
import { partyScene } from "./scene/layers.js";
import { SMALL_MODELS } from "./scene/small-models.js";
import { PartyToys, toySlot } from "./toys.js";
import "./words/index.js";
import "./styles/party.css";

/** @import { GameSession } from "../../kit/rules/game-session.js" */
/** @import { Mode } from "../modes/layer.js" */
/** @import { Note } from "./note.js" */
/** @import { Place } from "./setup/table.js" */

export class Party {
  /** @type {Map<Mode, Mode>} */
  #modes = new Map();
  /** @type {{loadouts: string, note: Note} | undefined} the last party here, whose next run or replay has its devices and toys */
  #last;
  /** @type {import("./setup/screen.js").SetupScreen | undefined} */
  #screen;
  /** Whether a run is beginning with a seat that waits for its pad. */
  #unannounced = false;
  #corners;
  #calls = calls();
  #game;

  /** @param {import("../game.js").Game} game */
  constructor(game) {
    const { rules, flow, portraits, modelSlots, input } = game;
    this.#game = game;
    this.toys = new PartyToys(modelSlots);
    this.controllers = new Controllers(input.router);
    this.roster = new Roster(rules, this.controllers);
    this.#corners = new Corners(portraits, this.roster, rules);
    this.result = new PartyResult(game, this.roster);
    addSmallModels(modelSlots, SMALL_MODELS);
    showUnplugged(this.controllers);
    rules.listen((frame) => {
      if (frame.cut) this.#seat(rules.session);
      if (frame.cut) this.#seatLabBots(rules.session, frame);
      enterRun(frame.state, rules.session);
    });
    // A party changes its loadouts where it chose them.
    flow.addEventListener("menu", () => {
      const { source, config } = rules.session;
      if (source !== "room" && setupOf(config).friends?.length) this.openSetup(undefined, this.#places);
    });
    this.controllers.addEventListener("lost", () => flow.pause());
    this.controllers.addEventListener("change", () => this.#noteDevices(rules.session));
    flow.addEventListener("phase", () => {
      if (flow.phase === "menu") this.controllers.seat([], []);
      // A pad may have gone since the last run.
      if (flow.phase === "battle" && this.#unannounced) flow.pause();
      this.#unannounced = false;
    });
  }

  async load() {
    const { modelSlots, sounds } = this.#game;
    sounds.include("party");
    // The badges are lettered once.
    const lettering = document.fonts.load("40px Anton", "1234").catch(() => {});
    await Promise.all([simplifierReady, lettering, modelSlots.require(modelSlots.slotsOf("party"))]);
  }

  /**
   * @param {string} [bot] the id of one from the Lab, to be given a seat
   * @param {Place[]} [places] those who have just played
   */
  async openSetup(bot, places) {
    const code = await loadPart("playTogether", () => import("./setup/screen.js"));
    const { flow } = this.#game;
    if (!code || flow.phase !== "menu" || flow.starting) return;
    this.#screen ??= new code.SetupScreen(this.#game, this);
    await this.#screen.open(bot, places);
  }

  /**
   * @param {Place[]} places
   * @param {string[]} nicknames
   * @param {() => boolean} stillWanted asked once all has loaded
   */
  start(places, nicknames, stillWanted) {
    const game = this.#game;
    const loadouts = places.map(({ loadout }) => loadout);
    const players = places.map(({ player }) => player);
    const people = players.filter((player) => player === HUMAN).length;
    const devices = places.map(({ device }) => (device ? inPlay(device, people) : null));
    const toys = places.map(({ toy }) => toy);
    return game.replays.launcher.start(async () => {
      const [setup] = await Promise.all([
        game.chosenSetup(loadouts[0]),
        ...toys.map((toy) => toy && this.toys.open(toy)),
      ]);
      const [first, ...friends] = [setup ?? loadouts[0], ...loadouts.slice(1)].map((loadout, seat) =>
        withPower(loadout, toys[seat] ? toySlot(toys[seat]) : undefined),
      );
      this.#last = { loadouts: JSON.stringify(loadouts), note: { devices, toys, record: 0 } };
      return setup && { setup: { ...first, friends }, players, nicknames };
    }, stillWanted);
  }

  /**
   * @param {Mode} solo
   * @returns {Mode} the same mode, for a party
   */
  modeOf(solo) {
    const { roster } = this;
    const mode = this.#modes.get(solo) ?? {
      lighting: solo.lighting,
      scene: (battle) => partyScene(battle, solo.scene, roster, () => this.#corners.clear),
      hud: [leadHud(solo.hud, roster), this.#corners, this.#calls],
    };
    this.#modes.set(solo, mode);
    return mode;
  }

  /** The last party's note, if the run on screen is that party's. */
  get #lastNote() {
    const same = this.#last?.loadouts === JSON.stringify(this.roster.loadouts);
    return same && this.#game.rules.session.source !== "room" ? this.#last?.note : undefined;
  }

  /** @returns {Place[]} those of the run on screen, if it was played here */
  get #places() {
    const note = this.#lastNote;
    if (!note) return [];
    return this.roster.loadouts.map((loadout, seat) => ({
      player: this.#game.rules.session.config.players[seat],
      device: note.devices[seat] === "keys" ? "leftKeys" : (note.devices[seat] ?? undefined),
      loadout,
      toy: note.toys[seat],
      ready: false,
    }));
  }

  /** @param {GameSession} session whose first frame has come, or which has jumped */
  #seat(session) {
    const { loadouts } = this.roster;
    const again = this.#lastNote;
    const note = noteOf(session) ?? (again && { ...again, record: 0 });
    this.roster.toys = loadouts.map(({ hero }, seat) => {
      const toy = note?.toys[seat];
      return toy ? this.toys.wear(toy, hero) : guestSlot(session, hero, seat);
    });
    if (!note || session.source !== "local") return this.controllers.seat([], []);
    session.credit(note);
    this.controllers.seat(session.seats, note.devices);
    this.#unannounced = this.controllers.waiting.size > 0;
  }

  /**
   * @param {GameSession} session
   * @param {import("../catalogue.js").Frame} first
   */
  #seatLabBots(session, first) {
    const { transport, config } = session;
    if (!transport || !["local", "bot"].includes(session.source) || !config.players.some(isLabBot)) return;
    const part = loadPart("playTogether", () => import("./lab/seating.js"));
    const seated = part.then((code) => code?.seatLabBots(this.#game, session, transport, first));
    session.transport = {
      ...transport,
      advance: async (now, commands) => {
        const advance = await seated;
        // The run waits under Continue.
        if (!advance) this.#game.flow.toMenu();
        return advance?.(now, commands) ?? /** @type {any} */ (first);
      },
    };
  }

  /** @param {GameSession} session */
  #noteDevices(session) {
    const earlier = noteOf(session);
    const devices = this.controllers.devices.map((device) => device ?? null);
    if (!earlier || devices.length === 0) return;
    const note = { ...earlier, devices };
    this.#last = { loadouts: JSON.stringify(this.roster.loadouts), note };
    session.credit(note);
  }
}

/**
 * The slot of a hero who was not played at this device, or who has come with a drawing. Else it is empty.
 * @param {GameSession} session
 * @param {string} hero
 * @param {number} seat
 */
function guestSlot({ source, config, transport }, hero, seat) {
  const slot = seatSlot(hero, source, seat);
  const online = source === "room" || (source === "replay" && config.players[seat] === HUMAN);
  return guestToys.has(slot) || (online && !(transport?.seats ?? config.seats).includes(seat)) ? slot : "";
}
