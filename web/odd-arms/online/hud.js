import { LiveMatch } from "../../kit/rooms/live/match.js";
import { emotePicker, Feed } from "../../kit/rooms/ui/feed.js";
import { StatusLine } from "../../kit/rooms/ui/status-line.js";
import { el, fill, find, mark, write } from "../../kit/ui/dom.js";
import { say } from "../../kit/words/language.js";
import { binding } from "../ui/hud/binding.js";

/** @import { InRoom } from "../../kit/rooms/room-flow.js" */

const GO_SECONDS = 0.7;

/** What a room adds to the HUD: the countdown, who is away, the emotes, and how far a page has caught up. */
export class RoomHud {
  feed = new Feed();
  /** @type {InRoom | undefined} */
  #client;
  #count = el("b");
  #waitingFor = el("span");
  #getReady = el("p", { id: "get-ready", role: "status" }, this.#count, this.#waitingFor);
  #progressWords = el("span");
  #progress = el(
    "div",
    { id: "catching-up", class: "card", role: "progressbar", "data-label": "progress", hidden: "" },
    this.#progressWords,
    el("div", { class: "bar" }),
  );
  #corners = [...document.querySelectorAll("#players .status")];
  #statusLine;
  #roster;
  #sounds;

  /**
   * @param {import("../game.js").Game} game
   * @param {import("../party/roster.js").Roster} roster
   * @param {(request: import("../../kit/rooms/protocol.js").Request) => void} send
   */
  constructor({ rules, sounds }, roster, send) {
    this.#roster = roster;
    this.#sounds = sounds;
    this.#statusLine = new StatusLine(send);
    const parts = [emotePicker(send), this.#statusLine.element, this.feed.element, this.#getReady];
    find("#hud").append(el("div", { id: "room-hud" }, ...parts));
    document.body.append(this.#progress);
    rules.listen(({ state, outcome }) => {
      const match = this.#client?.match;
      if (!(match instanceof LiveMatch) || rules.session.transport !== match) return;
      this.#draw(match);
      // Whoever answers first answers for the party.
      if (state.phase !== "won" || outcome)
        /** @type {HTMLDialogElement?} */ (document.querySelector("#won"))?.close();
    });
  }

  /** @param {InRoom} [client] */
  show(client) {
    this.#client = client;
    if (client) this.#statusLine.show(client, []);
    else for (const corner of this.#corners) mark(corner, "data-note", "");
  }

  /** @param {number} done */
  showProgress(done) {
    if (done === 1 && this.#progress.hidden) return;
    const percent = Math.floor(100 * done);
    this.#progress.hidden = done === 1;
    write(this.#progressWords, say("online.catchingUp", { percent }));
    mark(this.#progress, "aria-valuenow", percent);
    fill(this.#progress, done);
  }

  /** @param {LiveMatch} match */
  #draw({ awaited, startsIn, standIns }) {
    const connected = this.#client?.status === "connected";
    const names = (connected && awaited?.map((seat) => this.#roster.nameOf(seat)).join(", ")) || "";
    write(this.#waitingFor, names && say("online.waitingFor", { name: names }));
    const counting = connected && startsIn > -GO_SECONDS;
    this.#showCount(counting ? (startsIn > 0 ? String(Math.ceil(startsIn)) : say("online.go")) : "");
    // Nobody has been replaced while the pages are only waited for.
    for (const [seat, corner] of this.#corners.entries())
      mark(corner, "data-note", !awaited && standIns.includes(seat) ? say("online.standingIn") : "");
  }

  #showCount = binding((/** @type {string} */ count) => {
    // A new element starts its animation again.
    const next = el("b", {}, count);
    this.#count.replaceWith(next);
    this.#count = next;
    if (count) this.#sounds.play("select");
  });
}
