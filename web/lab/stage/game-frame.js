import extension from "virtual:stage";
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
      this.element.addEventListener("staged", (event) => resolve(/** @type {CustomEvent} */ (event).detail));
    });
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

  close() {
    this.#closing.abort();
    this.element.remove();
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
    this.element.contentDocument?.head.append(link);
    const [zip] = await Promise.all([untilLoaded(() => download(extension)), styled]);
    const python = /** @type {Python} */ (await worker.python);
    await python.extend(zip, bridgeOf(this.game));
    return { ...parts, python };
  }
}

/** @param {unknown} error */
export function ignoreAbort(error) {
  if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
}
