import extension from "virtual:stage";
import { clamp } from "../../kit/base/clamp.js";
import { download } from "../../kit/base/download.js";
import { el } from "../../kit/ui/dom.js";
import { untilLoaded } from "../../kit/ui/fault.js";
import styles from "./styles/frame.css?url";

/** @import { Remote } from "comlink" */
/** @import { Calls } from "../../kit/rules/worker.js" */
/** @import { StagedGame } from "../../kit/session/staging.js" */
/** @import { GameName } from "../types.js" */
/** @import { StageBridge } from "./protocol.js" */

/** @typedef {Remote<Calls & StageBridge>} Python */

/** The seconds for which the worker may be kept from the picture. */
const STRETCH = { least: 0.006, most: 0.06 };

/** @param {GameName} game */
function bridgeOf(game) {
  const module = game.replaceAll("-", "_");
  return `
import playbench
playbench.__path__.append("/extension.zip/playbench")
from playbench.bots.${module} import BOTS
from playbench.rules.${module} import DEFINITION
from playbench.stage.bridge import StageBridge
StageBridge(DEFINITION, BOTS)`;
}

/** A game's own page in an iframe, which hands over its parts, and whose worker learns the stage's calls. */
export class GameFrame {
  /** @type {(stamp: number) => boolean} moves the picture on, and says whether it is running */
  onFrame = () => false;
  /** The game's page has started afresh, as it does after a fault, and this is of no more use. */
  onReload = () => {};
  /** How long the worker may work at a time, in seconds: half a frame while the picture moves. */
  stretch = STRETCH.most;
  #stamp = 0;
  #closing = new AbortController();

  /**
   * @param {GameName} game
   * @param {(fraction: number) => void} onProgress
   */
  constructor(game, onProgress) {
    this.game = game;
    this.element = el("iframe", { src: `../${game}/?lab`, tabindex: -1, "data-label": `game.${game}` });
    /** @type {Promise<StagedGame>} */
    const handed = new Promise((resolve) => {
      const take = (/** @type {Event} */ event) => {
        resolve(/** @type {CustomEvent} */ (event).detail);
        this.element.addEventListener("staged", () => this.onReload());
      };
      this.element.addEventListener("staged", take, { once: true });
    });
    this.element.addEventListener("load", () => this.#revealFaults());
    this.ready = this.whileOpen(handed.then((parts) => this.#setUp(parts, onProgress)));
  }

  /**
   * A closed frame answers nothing, so this rejects with an `AbortError` instead.
   * @template Result
   * @param {Promise<Result>} answer
   * @returns {Promise<Result>}
   */
  whileOpen(answer) {
    const { signal } = this.#closing;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const abort = () => reject(signal.reason);
      signal.addEventListener("abort", abort);
      answer.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
    });
  }

  /** @param {number} stamp of a frame that the game is about to draw */
  advance(stamp) {
    const running = this.onFrame(stamp);
    this.stretch = running ? clamp((stamp - this.#stamp) / 2000, STRETCH.least, STRETCH.most) : STRETCH.most;
    this.#stamp = stamp;
    return running;
  }

  close() {
    this.#closing.abort();
    this.element.remove();
  }

  /** What the game's page has to say, or a page that came in its place, must not lie under the captions. */
  #revealFaults() {
    const page = this.element.contentDocument;
    const look = () => {
      const faulty = !page?.querySelector(".stage") || page.querySelector("dialog[open]");
      this.element.classList.toggle("faulty", Boolean(faulty));
    };
    look();
    if (page) new MutationObserver(look).observe(page, { subtree: true, attributeFilter: ["open"] });
  }

  /**
   * Lets the camera be moved, which a paused picture is drawn again for. The keyboard stays the Lab's.
   * @param {Document} page
   * @param {() => void} wake
   */
  #allowPointers(page, wake) {
    page.body.inert = false;
    for (const type of ["pointerup", "wheel", "click"]) page.addEventListener(type, wake, { passive: true });
    page.addEventListener("pointermove", ({ buttons }) => buttons && wake());
    page.addEventListener("click", () => {
      if (page.querySelector("dialog[open]")) return;
      this.element.blur();
      window.focus();
    });
  }

  /**
   * @param {StagedGame} parts
   * @param {(fraction: number) => void} onProgress
   */
  async #setUp(parts, onProgress) {
    const { worker } = parts.replays.rules;
    const gamesOwn = worker.onProgress;
    worker.onProgress = (fraction) => {
      gamesOwn(fraction);
      onProgress(fraction);
    };
    const link = el("link", { rel: "stylesheet", href: new URL(styles, location.href).href });
    const styled = new Promise((resolve) => {
      link.onload = link.onerror = resolve;
    });
    const page = /** @type {Document} */ (this.element.contentDocument);
    page.head.append(link);
    const [zip] = await Promise.all([untilLoaded(() => download(extension)), styled]);
    const python = /** @type {Python} */ (await worker.python);
    await python.extend(zip, bridgeOf(this.game));
    this.#allowPointers(page, () => parts.replays.flow.wake());
    return { ...parts, python };
  }
}

/** @param {unknown} error */
export function ignoreAbort(error) {
  if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
}
