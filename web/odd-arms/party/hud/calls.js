import { el, find } from "../../../kit/ui/dom.js";
import { say } from "../../../kit/words/language.js";
import { Banner } from "../../ui/hud/banner.js";

/** @returns {import("../../modes/layer.js").Layer} calls out novas that join */
export function calls() {
  const element = el("p", { id: "joined", "aria-live": "polite" });
  find("#banner").after(element);
  return new Banner(element, (event) =>
    event.kind === "joined-nova" ? () => say(`party.nova.${event.seats.length}`) : undefined,
  );
}
