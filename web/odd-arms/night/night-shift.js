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
import { Overtime } from "./ui/overtime.js";
import { Panel } from "./ui/panel.js";
import "./words/index.js";
import "./styles/night.css";

export class NightShift {
  #game;
  #hud;
  #panel;
  #overtime;

  /** @param {import("../game.js").Game} game */
  constructor(game) {
    const { modelSlots, portraits, world, sounds, rules } = game;
    this.#game = game;
    addSmallModels(modelSlots, SMALL_MODELS);
    const room = new NightLighting(world.mat);
    /** @type {import("../scene/world.js").Look} */
    this.look = { lighting: room.lighting, battle: new NightBattle(modelSlots, world.camera, sounds, room) };
    this.#hud = new NightHud(portraits, (stamp) => rules.send("reroll", { stamp }));
    this.#panel = new Panel(game);
    this.#overtime = new Overtime(game);
    game.menu.refresh();
    const notes = el("ul", { id: "notes" });
    find("#paused form").after(notes);
    const writeNotes = () => rules.current && notes.replaceChildren(...notesOn(rules.current.state));
    game.flow.addEventListener("phase", () => game.flow.phase === "paused" && writeNotes());
    onLanguage(writeNotes);
  }

  /** @param {(fraction: number) => void} onProgress */
  async load(onProgress) {
    const { modelSlots, portraits } = this.#game;
    const slots = modelSlots.slotsOf("night").filter((slot) => !slot.startsWith("hat:"));
    await Promise.all([modelSlots.require(slots, onProgress), simplifierReady]);
    // Taken now, the cards' pictures need only be copied in mid-battle.
    for (const id of catalogue.night.trinkets) picture(portraits, id);
  }

  /** What a run's setup needs besides the loadout. */
  choices() {
    return this.#panel.choices();
  }

  /** @param {import("../catalogue.js").Frame} frame */
  take(frame) {
    this.#hud.take(frame);
    this.#overtime.take(frame);
  }
}
