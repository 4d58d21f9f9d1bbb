import { onTap } from "../input/tap.js";
import { settings } from "../settings.js";
import { el } from "./dom.js";
import { icon } from "./icons.js";

export function soundButton() {
  const button = el("button", { type: "button", class: "icon-button", "data-label": "sound" });
  onTap(button, () => settings.update(({ muted }) => ({ muted: !muted })));
  settings.watch(({ muted }) => {
    button.setAttribute("aria-pressed", String(!muted));
    button.replaceChildren(icon(muted ? "muted" : "sound"));
  });
  return button;
}
