import { inAddress, takeFromAddress } from "../base/address.js";
import { nextSeed } from "../seed.js";
import { askToDiscard } from "../ui/ask.js";
import { closeDialogs } from "../ui/dialogs.js";
import { button, el, find } from "../ui/dom.js";
import { notice } from "../ui/notice.js";
import { onLanguage, say } from "../words/language.js";
import { figuresInALine, saveReplay } from "./captions.js";
import { Library } from "./library/library.js";
import { HUMAN } from "./ranking.js";
import { playThrough } from "./refusals.js";
import { ResultActions } from "./result-actions.js";
import { ContinueButton } from "./saves/continue-button.js";
import { Recorder } from "./saves/recorder.js";
import { SavedGame, uniqueName } from "./saves/saved-game.js";
import { lock } from "./saves/tab-locks.js";
import { symbol } from "./symbols.js";

/** @import { Adapter, Finished, Target } from "./adapter.js" */
/** @import { GameConfig } from "../rules/protocol.js" */
/** @import { Frame, Rules } from "../rules/rules.js" */

/** Joins a game to all that is made from its record: Continue, replays, challenges and the shared picture. */
export class Replays {
  /** @type {Target | undefined} what the game in progress has to beat */
  #target;
  /** @type {Finished | undefined} */
  #finished;
  /** Settles once the game that has ended is in the library. */
  #kept = Promise.resolve();
  #recorder;
  #continue;
  #resultActions;

  /**
   * @param {{bundle: GameBundle, rules: Rules<any, any>, flow: import("../flow.js").Flow<any, any>}} kit
   * @param {Adapter} adapter
   */
  constructor({ bundle, rules, flow }, adapter) {
    this.bundle = bundle;
    this.rules = rules;
    this.flow = flow;
    this.adapter = adapter;
    this.library = new Library(bundle, adapter);
    this.#recorder = new Recorder(bundle.facts, adapter, () => this.#giveUpToOtherTab());
    this.#continue = new ContinueButton(bundle.name, adapter, () => this.#resume());
    this.#resultActions = new ResultActions(bundle.facts.rankedBy, adapter, {
      watch: async ({ file }) => file && this.watch(await file),
      save: async ({ config, file }) => file && saveReplay(await file, config),
      challenge: (game) => lazily(import("./sharing/sharing.js"), ({ challenge }) => challenge(this, game)),
      share: (game) => lazily(import("./sharing/sharing.js"), ({ share }) => share(this, game)),
      retry: ({ config, target }) => {
        flow.start(() => this.#begin(config, target));
        find("#result", HTMLDialogElement).close();
      },
    });
    rules.listen((frame) => this.#take(frame));
    flow.addEventListener("phase", () => this.#follow(flow.phase));
    onLanguage(() => this.#showTarget(this.#target));
    this.#welcome();
  }

  /**
   * Begins a new game, as a flow's `begin`. From the menu, it asks before the game that waits there is lost.
   * @param {{setup: object, players?: string[], seats?: number[], seed?: number}} asked
   * @returns {Promise<boolean>} whether it has begun
   */
  async start({ setup, players, seats, seed }) {
    const { waiting } = this.#continue;
    if (waiting && this.flow.phase === "menu" && (players?.includes(HUMAN) ?? true)) {
      if (!(await askToDiscard("replays.replace"))) return false;
      const free = await lock(waiting.key);
      if (free) waiting.erase();
      free?.();
      this.#continue.refresh();
    }
    const own = seats ?? [Math.max(0, players?.indexOf(HUMAN) ?? 0)];
    await this.adapter.prepare({ setup: { ...setup }, players: players ?? [HUMAN], seats: own });
    await this.rules.ready;
    return this.play({ setup, players, seats, seed: seed ?? nextSeed() });
  }

  /**
   * @param {Uint8Array | Blob | URL} source
   * @param {() => void} [backInMenu]
   */
  watch(source, backInMenu) {
    return lazily(import("./viewer/viewer.js"), ({ watch }) => watch(this, source, backInMenu));
  }

  showList() {
    return lazily(import("./library/list.js"), ({ showList }) => showList(this));
  }

  /**
   * @param {GameConfig} config
   * @param {Target} [target]
   */
  async #begin(config, target) {
    await this.adapter.prepare(config);
    return this.play(config, target);
  }

  /**
   * Begins a game for which all is loaded, and asks nothing.
   * @param {Parameters<Rules<any, any>["start"]>[0]} config
   * @param {Target} [target]
   */
  async play(config, target) {
    this.#recorder.discard();
    await this.rules.start(config);
    const { config: settled, current } = this.rules;
    if (current && settled.players.includes(HUMAN)) this.#recorder.begin(settled, current, target);
    this.#showTarget(target);
    return true;
  }

  async #resume() {
    const { flow, rules } = this;
    const { waiting } = this.#continue;
    if (!waiting || flow.starting) return;
    this.#continue.rebuilt = 0;
    // The menu has forgotten what was chosen for this game. A challenge's choices were never the player's.
    const { setup, players, seats } = waiting.head.opening;
    const again = waiting.head.target ? undefined : () => this.start({ setup, players, seats });
    if (await flow.start(() => this.#rebuild(waiting.key), again)) {
      for (const seat of rules.config.seats)
        for (const name of this.adapter.letGo) rules.send(name, { seat });
      flow.pause();
      flow.wake();
    }
    this.#continue.rebuilt = undefined;
    this.#continue.refresh();
  }

  /** @param {string} key */
  async #rebuild(key) {
    const free = await lock(key);
    const saved = free && SavedGame.read(key);
    if (!saved) {
      free?.();
      notice("replays.elsewhere");
      return false;
    }
    const record = saved.takeOver();
    this.#recorder.carryOn(saved, Promise.resolve(free));
    const python = await this.rules.worker.python;
    const progress = (/** @type {number} */ fraction) => {
      this.#continue.rebuilt = fraction;
    };
    const refusal = (await python.recall(record)) ?? (await playThrough(() => python.rebuild(), progress));
    if (refusal) {
      if (refusal.refused !== "newer") saved.setAside();
      this.#recorder.release();
      notice(refusal.refused === "newer" ? "record.newer" : "record.damaged");
      return false;
    }
    await this.adapter.prepare(saved.head.opening);
    if (this.#recorder.saved !== saved) return false;
    await this.rules.resume();
    this.#showTarget(saved.head.target);
    return true;
  }

  /** @param {Frame<any, any>} frame */
  #take(frame) {
    const { transport, config } = this.rules;
    if (!transport || transport.watched || !this.flow.wantsFrames) return;
    if (transport.shared && frame.cut) {
      this.#recorder.release();
      this.#showTarget(undefined);
    }
    this.#recorder.take(frame);
    const { result } = frame;
    if (!result) return;
    const file = transport.save?.();
    const key = this.#recorder.saved?.name ?? (transport.shared ? result.digest : uniqueName());
    this.#finished = { config, result, last: frame, file, shared: transport.shared };
    if (file)
      this.#kept = file.then((bytes) => this.library.keep(key, { opening: config, result, file: bytes }));
  }

  /** @param {string} phase */
  async #follow(phase) {
    const { saved } = this.#recorder;
    document.body.classList.toggle("viewing", phase === "watching");
    if (phase === "paused") this.#recorder.write();
    if (phase === "finale" && this.#finished)
      this.#resultActions.show({ ...this.#finished, target: this.#target });
    if (phase === "menu") {
      this.#recorder.discard();
      this.#continue.refresh();
    }
    // Until the result is up, and the game's own records are made, a reload plays the ending again.
    if (phase === "result" && saved) {
      await this.#kept;
      if (this.#recorder.saved === saved) this.#recorder.discard();
    }
  }

  #giveUpToOtherTab() {
    closeDialogs();
    this.flow.toMenu();
    notice("replays.elsewhere");
  }

  /** @param {Target | undefined} target */
  #showTarget(target) {
    this.#target = target;
    const figures = target && figuresInALine(this.adapter, target.figures, 2);
    const line = figures && el("p", { id: "target" }, symbol("flag"), say("replays.toBeat", { figures }));
    find("#hud .target-place").replaceChildren(...(line ? [line] : []));
  }

  /** @param {URL} file stays in the address, for a reload, while it is being watched */
  async #watchLinked(file) {
    const forget = () => takeFromAddress("replay");
    await this.watch(file, forget);
    if (this.flow.phase !== "watching") forget();
  }

  /** The ways in: the menu's button, a file dropped on the menu, and the page's address. */
  #welcome() {
    const label = el("span", { "data-say": "replays.short" });
    find("#menu .tools").prepend(
      button(
        { id: "open-replays", "data-label": "replays.title" },
        () => this.showList(),
        symbol("replay"),
        label,
      ),
    );

    const menu = find("#menu");
    menu.addEventListener("dragover", (event) => event.preventDefault());
    menu.addEventListener("drop", (event) => {
      event.preventDefault();
      const file = event.dataTransfer?.files[0];
      if (!file || !/\.replay\b/i.test(file.name)) return;
      // The game takes any other file for a model, and may be inviting one.
      event.stopPropagation();
      dispatchEvent(new Event("dragleave"));
      this.watch(file);
    });

    const [code, path] = [inAddress("challenge"), inAddress("replay")];
    if (code !== undefined) lazily(import("./challenges/card.js"), ({ welcome }) => welcome(this, code));
    else if (path && URL.canParse(path, location.href)) this.#watchLinked(new URL(path, location.href));
  }
}

/**
 * @template Module
 * @param {Promise<Module>} loading
 * @param {(module: Module) => unknown} use
 */
const lazily = (loading, use) => loading.then(use, () => notice("replays.offline"));
