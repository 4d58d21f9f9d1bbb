import { addUntilClosed } from "../../../kit/ui/dialogs.js";
import { el, find, textButton } from "../../../kit/ui/dom.js";
import { say } from "../../../kit/words/language.js";
import { grouped } from "../../ui/format.js";

/** The last boss's fireworks are over by then. */
const CHEER_SECONDS = 1.8;

/** After a win: asks whether to go on, and leaves clocking out as the pause menu's one way to end the run. */
export class Overtime {
  /** @type {number | undefined} the time on the page's clock when the run was won. The rules' own stands still from then on. */
  #wonAt;
  #rules;
  #flow;
  #send;

  /** @param {Pick<import("../../game.js").Game, "rules" | "flow" | "send">} game */
  constructor({ rules, flow, send }) {
    this.#send = send;
    this.#rules = rules;
    this.#flow = flow;
    const clockOut = textButton("won.finish", () => send("clock-out"), {
      id: "clock-out",
      type: "submit",
      hidden: "",
    });
    const leaving = ["again", "menu"].map((answer) => find(`#paused [value=${answer}]`));
    find("#paused form").append(clockOut);
    flow.addEventListener("phase", () => {
      const won = rules.session.seats.length > 0 && rules.current?.state.phase !== "playing";
      clockOut.hidden = !won;
      for (const answer of leaving) answer.hidden = won;
    });
  }

  /** @param {import("../../catalogue.js").Frame} frame */
  take({ cut, state, outcome }) {
    const rules = this.#rules;
    if (cut || state.phase !== "won") this.#wonAt = undefined;
    if (state.phase !== "won" || outcome || rules.session.seats.length === 0) return;
    const { now } = rules.clock;
    this.#wonAt ??= now;
    if (now - this.#wonAt < CHEER_SECONDS || this.#flow.phase !== "battle") return;
    // It is asked again only if the rules never hear the answer.
    this.#wonAt = now;
    this.#flow.interrupt(question(state, this.#send));
  }
}

/**
 * Leaving it unanswered finishes the run.
 * @param {import("../../protocol.js").State} state
 * @param {(command: string) => void} send
 */
function question({ score }, send) {
  const dialog = el(
    "dialog",
    { id: "won", class: "sheet", "aria-labelledby": "won-title" },
    // The heading takes the focus, so that a last press of Space answers nothing.
    el("h2", { id: "won-title", tabindex: -1, autofocus: "", "data-say": "won.title" }),
    el("p", {}, say("won.text", { score: grouped(score) })),
    el(
      "form",
      { method: "dialog" },
      el("button", { value: "finish", class: "primary", "data-say": "won.finish" }),
      el("button", { value: "overtime", "data-say": "won.overtime" }),
    ),
  );
  let answer = "finish";
  dialog.addEventListener("submit", ({ submitter }) => {
    answer = submitter?.getAttribute("value") ?? answer;
  });
  addUntilClosed(dialog).then(() => send(answer));
  return dialog;
}
