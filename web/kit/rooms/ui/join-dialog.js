import { symbol } from "../../replays/symbols.js";
import { button, el, mark, textButton, write } from "../../ui/dom.js";
import { iconButton } from "../../ui/icon-button.js";
import { say } from "../../words/language.js";
import { CODE_LENGTH, codeIn, codeTiles } from "../codes.js";
import { cutNickname, nicknameField } from "../nickname.js";
import { keepNickname, nickname, recentCodes } from "../tickets.js";
import "../words.js";
import "./join-dialog.css";

const RECENT_SHOWN = 3;

/** The sheet that leads into a room, and says why when it cannot. */
export class JoinDialog {
  #dialog = el("dialog", { id: "join-dialog", class: "sheet", "aria-labelledby": "join-title" });
  #title = el("h2", { id: "join-title", tabindex: -1, autofocus: "" });
  #message = el("p", { id: "join-message", role: "status" });
  #body = el("div");
  #nickname = nicknameField();
  #code = el("input", {
    id: "room-code",
    type: "text",
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  /** @type {string | undefined} the code that is being tried, which is empty for a new room */
  #entering;
  #onEnter;

  /** @param {{onEnter: (code: string, afresh?: boolean) => void, onCancel: () => void}} handlers */
  constructor({ onEnter, onCancel }) {
    this.#onEnter = onEnter;
    const close = iconButton(symbol("close"), "online.close", () => this.close());
    this.#nickname.value = nickname();
    this.#dialog.append(this.#title, this.#message, this.#body, close);
    this.#dialog.addEventListener("close", () => !this.#dialog.open && onCancel());
    document.body.append(this.#dialog);
  }

  /**
   * @param {string} [code] that a link has brought
   * @param {boolean} [asking] false for a player who is only returning to a seat
   */
  open(code, asking = true) {
    if (!code) this.#show(say("playOnline"), say("online.about"), ...this.#ways());
    else if (asking) this.#show(say("online.invited"), say("online.invitedTo"), ...this.#invitation(code));
    else this.#show(say("playOnline"), "", codeTiles(code));
  }

  close() {
    this.#dialog.close();
  }

  /** @param {import("../client.js").RoomClient["status"]} status of a page that is not in yet, and keeps trying */
  tell(status) {
    const failing = status === "lost" || status === "waiting";
    this.#say(say(status === "lost" ? "online.unreachable" : `online.status.${status}`), failing);
  }

  /**
   * @param {import("../protocol.js").Reason} reason
   * @param {string} code
   */
  refuse(reason, code) {
    const outdated = ["edition", "nonsense", "too-large"].includes(reason);
    const reload = textButton("online.reload", () => location.reload(), { class: "primary" });
    const here = textButton("online.playHere", () => this.#enter(code), { class: "primary" });
    const another = textButton("online.another", () => {
      this.#show(say("online.invited"), say("online.invitedTo"), ...this.#invitation(code, true));
    });
    const ways = outdated ? [reload] : reason === "elsewhere" ? [here, another] : this.#ways();
    this.#code.value = code;
    this.#show(say("playOnline"), "", ...ways);
    this.#say(say(`online.refused.${outdated ? "edition" : reason}`), true);
  }

  /** @param {string} link to a room of another game */
  offerLink(link) {
    const go = textButton("online.join", () => location.assign(link), { class: "primary" });
    this.#show(say("playOnline"), say("online.otherGame", { host: new URL(link).host }), go);
  }

  #ways() {
    const create = this.#form(() => this.#enter(""), this.#nameField(), submit("online.create", "primary"));
    const join = this.#form(
      () => {
        const code = codeIn(this.#code.value);
        if (code.length === CODE_LENGTH) this.#enter(code);
        else this.#say(say("online.wrongCode"), true);
      },
      el("label", {}, el("span", {}, say("online.code")), this.#code),
      submit("online.join", ""),
    );
    join.classList.add("by-code");
    const recent = recentCodes()
      .slice(0, RECENT_SHOWN)
      .map((code) =>
        button(
          { translate: "no", "aria-label": say("online.backTo", { code }) },
          () => this.#enter(code),
          code,
        ),
      );
    const yours = el("div", { class: "recent" }, el("span", {}, say("online.yours")), ...recent);
    return recent.length > 0 ? [create, join, yours] : [create, join];
  }

  /** @param {string} code */
  #invitation(code, afresh = false) {
    const join = this.#form(
      () => this.#enter(code, afresh),
      this.#nameField(),
      submit("online.join", "primary"),
    );
    if (afresh) this.#nickname.value = "";
    return [codeTiles(code), join];
  }

  #nameField() {
    this.#nickname.value = nickname();
    this.#nickname.placeholder = say("online.optional");
    return el("label", {}, el("span", {}, say("online.nickname")), this.#nickname);
  }

  /**
   * @param {() => void} action
   * @param {...HTMLElement} parts
   */
  #form(action, ...parts) {
    const form = el("form", {}, ...parts);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      action();
    });
    return form;
  }

  /** @param {string} code */
  #enter(code, afresh = false) {
    // A second tap would make a second room, or take a second seat.
    if (code === this.#entering) return;
    this.#entering = code;
    keepNickname(cutNickname(this.#nickname.value).trim());
    this.#onEnter(code, afresh);
  }

  /**
   * @param {string} title
   * @param {string} message
   * @param {...HTMLElement} parts
   */
  #show(title, message, ...parts) {
    this.#entering = undefined;
    write(this.#title, title);
    this.#say(message, false);
    this.#body.replaceChildren(...parts);
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#title.focus();
  }

  /**
   * @param {string} message
   * @param {boolean} failing
   */
  #say(message, failing) {
    write(this.#message, message);
    mark(this.#message, "data-failing", failing);
  }
}

/** @type {(words: string, look: string) => HTMLElement} */
const submit = (words, look) => el("button", { type: "submit", class: look }, say(words));
