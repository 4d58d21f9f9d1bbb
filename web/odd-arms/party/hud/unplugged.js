import { el, find } from "../../../kit/ui/dom.js";
import { onLanguage, say } from "../../../kit/words/language.js";
import { badge } from "../seats.js";

/**
 * Says in the pause menu whose pads are missing.
 * @param {import("../controllers.js").Controllers} controllers
 */
export function showUnplugged(controllers) {
  const list = el("div", { id: "unplugged", role: "status" });
  find("#paused h2").after(list);
  const show = () =>
    list.replaceChildren(
      ...[...controllers.waiting.keys()].map((seat) =>
        el("p", {}, badge(seat), say("party.unplugged", { number: seat + 1 })),
      ),
    );
  controllers.addEventListener("change", show);
  onLanguage(show);
}
