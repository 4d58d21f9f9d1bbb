import { settings } from "../settings.js";
import { iconButton } from "./icon-button.js";
import { icon } from "./icons.js";

export function soundButton() {
  const button = iconButton(icon("sound"), "sound", () =>
    settings.update(({ muted }) => ({ muted: !muted })),
  );
  settings.watch(({ muted }) => {
    button.setAttribute("aria-pressed", String(!muted));
    button.replaceChildren(icon(muted ? "muted" : "sound"));
  });
  return button;
}
