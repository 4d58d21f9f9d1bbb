// All of Night Shift, which a page loads when the mode is first wanted.

import { ready as simplifierReady } from "../../kit/models/simplify.js";
import { catalogue } from "../catalogue.js";
import { addSmallModels } from "../scene/figures/small-models.js";
import { picture } from "../ui/pictures.js";
import { nightScene } from "./scene/layers.js";
import { NightLighting } from "./scene/lighting.js";
import { SMALL_MODELS } from "./scene/small-models.js";
import { nightHud } from "./ui/hud/layers.js";
import { Overtime } from "./ui/overtime.js";
import { Panel } from "./ui/panel.js";
import "./words/index.js";
import "./styles/night.css";

export class NightShift {
  #game;
  #panel;

  /** @param {import("../game.js").Game} game */
  constructor(game) {
    const { modelSlots, portraits, world, classic } = game;
    this.#game = game;
    addSmallModels(modelSlots, SMALL_MODELS);
    const lighting = new NightLighting(world.mat);
    /** @type {import("../modes/layer.js").Mode} */
    this.mode = {
      lighting: lighting.desk,
      scene: (battle, cast) => nightScene(battle, lighting, cast),
      hud: [
        ...classic.hud,
        ...nightHud(portraits, (stamp) => game.send("reroll", { stamp })),
        new Overtime(game),
      ],
    };
    this.#panel = new Panel(game);
    game.menu.refresh();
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
}
