import { iconButton } from "../ui/icon-button.js";
import { icon } from "../ui/icons.js";
import { settings } from "./settings.js";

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
