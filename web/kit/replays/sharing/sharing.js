import { FRAMED } from "../../base/address.js";
import { linkWithToy } from "../../base/toy-link.js";
import { HUMAN, playedBy } from "../../rules/players.js";
import { el, write } from "../../ui/dom.js";
import { copyableField, copyFrom } from "../../ui/link-field.js";
import { saveFile } from "../../ui/save-file.js";
import { say } from "../../words/language.js";
import { figuresInALine, fileName } from "../captions.js";
import { writeCode } from "../challenges/code.js";
import { actionButton, openDialog } from "../dialogs/dialog.js";
import { rounded } from "../ranking.js";
import { paintPicture } from "./picture.js";

/** @import { Finished } from "../adapter.js" */
/** @import { Replays } from "../replays.js" */

/**
 * Copies the link, or in a portal the code, and shows both.
 * @param {Replays} replays
 * @param {Finished} game
 */
export function challenge(replays, game) {
  new Sharing(replays, game, game.session.target ? "replays.answer" : "replays.challenge").copyInvitation();
}

/**
 * @param {Replays} replays
 * @param {Finished} game
 */
export function share(replays, game) {
  return new Sharing(replays, game, "replays.share").sharePicture();
}

/** A result's picture, link and code. They are all on show, since a frame or plain HTTP may have no clipboard. */
class Sharing {
  #status = el("p", { id: "sharing-status", role: "status" });
  /** @type {HTMLElement[]} */
  #rows = [];
  /** @type {{field: HTMLInputElement, copied: string} | undefined} */
  #invitation;
  #dare;
  #file;

  /**
   * @param {Replays} replays
   * @param {Finished} game
   * @param {string} title the key of its words
   */
  constructor({ bundle, adapter }, game, title) {
    const { session, result } = game;
    const { config } = session;
    const code = session.canChallenge ? codeOf(bundle, game) : undefined;
    const link = new URL(code ? `?challenge=${code}` : location.pathname, location.href).href;
    if (!FRAMED) this.#offer("link", link);
    if (code) this.#offer("code", code);
    const words = !code ? "replays.told" : playedBy(config) === "bot" ? "replays.botsDare" : "replays.dare";
    this.#dare = say(words, { game: adapter.title, figures: figuresInALine(adapter, result.figures) });
    if (code && !FRAMED) this.#offerDrawing(link, adapter.drawings?.own(config, session), config.seats[0]);

    const picture = el("canvas", { role: "img", "aria-label": this.#dare, width: 1200, height: 630 });
    this.#file = paintPicture(picture, adapter, game).then(
      (png) => new File([png], fileName(config, "png"), { type: png.type }),
    );
    const again = actionButton("share-picture", "share", "replays.sharePicture", () => this.sharePicture());
    again.classList.add("primary");
    openDialog("sharing", title, picture, el("div", {}, this.#status, ...this.#rows, again));
  }

  async copyInvitation(before = "") {
    if (this.#invitation) await this.#copy(this.#invitation, before);
    else write(this.#status, before);
  }

  async sharePicture() {
    const file = await this.#file;
    const shared = { files: [file], text: `${this.#dare} ${this.#invitation?.field.value ?? ""}` };
    if (navigator.canShare?.(shared)) {
      try {
        return await navigator.share(shared);
      } catch (error) {
        // The player closed the sheet, or it is open already. A frame may be refused it instead.
        if (error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name)) return;
      }
    }
    saveFile(file, file.name);
    await this.copyInvitation(say("replays.pictureSaved"));
  }

  /**
   * @param {"link" | "code"} kind
   * @param {string} value
   */
  #offer(kind, value) {
    const field = copyableField(value, { id: `challenge-${kind}`, "data-label": `replays.${kind}` });
    const offer = { field, copied: `replays.copied.${kind}` };
    this.#invitation ??= offer;
    const copy = actionButton(`copy-${kind}`, "copy", `replays.copy.${kind}`, () => this.#copy(offer));
    this.#rows.push(el("div", { class: "copyable" }, field, copy));
  }

  /**
   * The link has the player's drawing only once they have ticked it.
   * @param {string} link
   * @param {Promise<string[]> | undefined} drawings by seat
   * @param {number} seat
   */
  async #offerDrawing(link, drawings, seat) {
    const drawing = (await drawings)?.[seat];
    const invitation = this.#invitation;
    if (!drawing || !invitation) return;
    const longer = linkWithToy(link, drawing);
    const box = el("input", { type: "checkbox" });
    box.addEventListener("change", () => {
      invitation.field.value = box.checked && longer ? longer : link;
      this.#copy(invitation);
    });
    const choice = el("label", { id: "add-drawing" }, box, el("span", { "data-say": "replays.addDrawing" }));
    this.#rows[0].after(longer ? choice : el("p", { class: "aside", "data-say": "replays.drawingTooLong" }));
  }

  /** @param {{field: HTMLInputElement, copied: string}} offer */
  async #copy({ field, copied }, before = "") {
    const words = (await copyFrom(field)) ? copied : "replays.copyByHand";
    write(this.#status, `${before} ${say(words)}`.trim());
  }
}

/**
 * @param {GameBundle} bundle
 * @param {Finished} game
 */
function codeOf({ name, facts }, { session: { config, slowed }, result }) {
  const ranked = facts.rankedBy.filter((figure) => figure in result.figures);
  return writeCode(name, {
    ...config,
    players: config.players.with(config.seats[0], HUMAN),
    figures: {
      ...Object.fromEntries(ranked.map((figure) => [figure, rounded(result.figures[figure])])),
      // As a figure, which earlier releases pass over.
      ...(slowed && { slowed: 1 }),
    },
    byBot: playedBy(config) === "bot",
  });
}
