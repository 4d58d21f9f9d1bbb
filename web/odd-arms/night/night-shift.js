// All of Night Shift, which a page loads when the mode is first wanted.

import { ready as simplifierReady } from "../../kit/models/simplify.js";
import { el, find } from "../../kit/ui/dom.js";
import { onLanguage } from "../../kit/words/language.js";
import { catalogue } from "../catalogue.js";
import { addSmallModels } from "../scene/figures/small-models.js";
import { picture } from "../ui/pictures.js";
import { NightBattle } from "./scene/battle.js";
import { SMALL_MODELS } from "./scene/figures/small-models.js";
import { NightLighting } from "./scene/lighting.js";
import { NightHud } from "./ui/hud/hud.js";
import { notesOn } from "./ui/hud/notes.js";
import { askAboutOvertime } from "./ui/overtime.js";
import { Panel } from "./ui/panel.js";
import "./words/index.js";
import "./styles/night.css";

/** The last boss's fireworks are over by then. */
const CHEER_SECONDS = 1.8;

export class NightShift {
  /** @type {number | undefined} the time on the page's clock when the run was won. The rules' own stands still from then on. */
  #wonAt;
  #game;
  #hud;
  #panel;

  /**
   * @param {import("../game.js").Game} game
   * @param {(fraction: number) => void} onProgress
   */
  constructor(game, onProgress) {
    const { modelSlots, portraits, world, sounds, rules } = game;
    this.#game = game;
    addSmallModels(modelSlots, SMALL_MODELS);
    const room = new NightLighting(world.mat);
    /** @type {import("../scene/world.js").Look} */
    this.look = { lighting: room.lighting, battle: new NightBattle(modelSlots, world.camera, sounds, room) };
    this.#hud = new NightHud(portraits, (stamp) => rules.send("reroll", { stamp }));
    this.#panel = new Panel(game);
    game.menu.refresh();
    const notes = el("ul", { id: "notes" });
    find("#paused form").after(notes);
    const writeNotes = () => rules.current && notes.replaceChildren(...notesOn(rules.current.state));
    game.flow.addEventListener("phase", () => game.flow.phase === "paused" && writeNotes());
    onLanguage(writeNotes);
    const slots = modelSlots.slotsOf("night").filter((slot) => !slot.startsWith("hat:"));
    this.loaded = Promise.all([modelSlots.load(slots, onProgress), simplifierReady]);
    // Taken now, the cards' pictures need only be copied in mid-battle.
    for (const id of catalogue.night.trinkets) picture(portraits, id);
  }

  /** What a run's setup needs besides the loadout. */
  choices() {
    return this.#panel.choices();
  }

  /** @param {import("../catalogue.js").Frame} frame */
  take(frame) {
    const { rules, flow } = this.#game;
    this.#hud.take(frame);
    if (frame.config || frame.state.phase !== "won") this.#wonAt = undefined;
    if (frame.state.phase !== "won" || frame.outcome || !rules.owns(0)) return;
    const { now } = rules.clock;
    this.#wonAt ??= now;
    if (now - this.#wonAt < CHEER_SECONDS || flow.phase !== "battle") return;
    // It is asked again only if the rules never hear the answer.
    this.#wonAt = now;
    askAboutOvertime(flow, frame.state, (command) => rules.send(command));
  }
}
