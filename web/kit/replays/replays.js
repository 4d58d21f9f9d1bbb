import { inAddress, takeFromAddress } from "../base/address.js";
import { Launcher } from "../session/launcher.js";
import { loadPart } from "../session/on-demand.js";
import { offerToLab } from "../session/staging.js";
import { button, el, find } from "../ui/dom.js";
import { saveReplay } from "./captions.js";
import { showTargets } from "./challenges/target.js";
import { Library } from "./library/library.js";
import { ResultActions } from "./result-actions.js";
import { Autosave } from "./saves/autosave.js";
import { ContinueButton } from "./saves/continue-button.js";
import { symbol } from "./symbols.js";

/** @import { Adapter, Finished, Kit } from "./adapter.js" */
/** @import { Frame } from "../rules/rules.js" */

/** Joins a game to all that is made from its record: Continue, replays, challenges and the shared picture. */
export class Replays {
  /** Settles once the game that has ended is in the library. */
  #kept = Promise.resolve();
  #autosave;
  #resultActions;

  /**
   * @param {Kit<any, any>} kit
   * @param {Adapter} adapter
   */
  constructor(kit, adapter) {
    const { bundle, rules, flow } = kit;
    this.bundle = bundle;
    this.rules = rules;
    this.flow = flow;
    this.adapter = adapter;
    this.library = new Library(bundle, adapter);
    this.#autosave = new Autosave(kit, adapter);
    const continuing = new ContinueButton(kit, adapter, this.#autosave);
    this.launcher = new Launcher(kit, { ...adapter, askToReplace: () => continuing.askToReplace() });
    const sharing = () => loadPart("replays.share", () => import("./sharing/sharing.js"));
    this.#resultActions = new ResultActions(bundle.facts.rankedBy, adapter, {
      watch: async ({ file }) => file && this.watch(await file),
      save: async ({ session, file }) => file && this.save(await file, session.config, { session }),
      challenge: async (game) => (await sharing())?.challenge(this, game),
      share: async (game) => (await sharing())?.share(this, game),
    });
    showTargets(rules, adapter);
    rules.listen((frame) => flow.wantsFrames && this.#take(frame));
    flow.addEventListener("phase", () => {
      document.body.classList.toggle("viewing", flow.phase === "watching");
      if (flow.phase === "result") this.#autosave.discardAfter(this.#kept);
    });
    this.#addToMenu();
    this.#followLink();
    offerToLab({ replays: this });
  }

  /**
   * @param {Uint8Array | Blob | URL} source
   * @param {() => void} [backInMenu]
   */
  async watch(source, backInMenu) {
    const code = await loadPart("replays.watch", () => import("./viewer/viewer.js"));
    await code?.watch(this, source, backInMenu);
  }

  /**
   * Hands a replay to the browser's downloads, with the player's drawing if they agree.
   * @param {Uint8Array<ArrayBuffer>} file
   * @param {import("../rules/protocol.js").GameConfig} config
   * @param {{session?: Finished["session"], at?: number}} game
   */
  async save(file, config, { session, at }) {
    const own = (await this.adapter.drawings?.own(config, session)) ?? [];
    const code = own.some(Boolean) && (await loadPart("replays.save", () => import("./drawings.js")));
    const agreed = code ? await code.withConsent(file, own, this.bundle.facts.limits.bytes) : file;
    if (agreed) saveReplay(agreed, config, at);
  }

  /** @param {Frame<any, any>} last */
  #take(last) {
    const { session } = this.rules;
    const { result } = last;
    if (!result || !session.keepsReplay) return;
    const file = session.transport?.save?.(session.slowed);
    this.#resultActions.show({ session, result, last, file });
    if (file) this.#kept = file.then((bytes) => this.library.keep(session, result, bytes));
  }

  /** The list's button, and a place to drop a file. */
  #addToMenu() {
    const showList = async () =>
      (await loadPart("replays.title", () => import("./library/list.js")))?.showList(this);
    const label = el("span", { "data-say": "replays.short" });
    find("#menu .tools").prepend(
      button({ id: "open-replays", "data-label": "replays.title" }, showList, symbol("replay"), label),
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
  }

  async #followLink() {
    const [challenge, path] = [inAddress("challenge"), inAddress("replay")];
    if (challenge !== undefined) {
      (await loadPart("replays.aChallenge", () => import("./challenges/card.js")))?.welcome(
        this,
        challenge + location.hash,
      );
    } else if (path && URL.canParse(path, location.href)) {
      // The file stays in the address, for a reload, while it is being watched.
      const forget = () => takeFromAddress("replay");
      await this.watch(new URL(path, location.href), forget);
      if (this.flow.phase !== "watching") forget();
    }
  }
}
