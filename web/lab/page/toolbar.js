import { button, el, find } from "../../kit/ui/dom.js";
import { LONGEST_NAME } from "../bots/library.js";
import { labIcon } from "./icons.js";

/**
 * Above the editor: the bot's name, its tools, Stop and Run.
 * @param {import("../lab.js").Lab} lab
 * @param {import("../editor/editor.js").Editor} editor
 */
export function mountToolbar(lab, editor) {
  const name = el("input", {
    type: "text",
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    spellcheck: "false",
    "data-label": "bots.name",
  });
  const showName = () => {
    name.value = lab.bot.name;
  };
  name.addEventListener("input", () => name.value.trim() && lab.edit({ name: name.value.trim() }));
  name.addEventListener("change", showName);
  lab.on("bot", showName);
  lab.on("edit", () => document.activeElement === name || showName());

  /** @type {(action: "undo" | "search") => HTMLElement} */
  const tool = (action) =>
    button(
      { class: "icon-button quiet", "data-label": `editor.${action}` },
      () => editor[action](),
      labIcon(action),
    );
  /** @type {(action: "run" | "stop", attributes: Record<string, string>) => HTMLElement} */
  const control = (action, attributes) =>
    button(
      { id: action, "data-label": `lab.${action}`, ...attributes },
      () => lab[action](),
      labIcon(action),
      el("span", { "data-say": `lab.${action}` }),
    );
  find("#toolbar").append(
    name,
    tool("undo"),
    tool("search"),
    control("stop", { disabled: "" }),
    control("run", {
      class: "primary",
      title: "Ctrl+Enter",
      "aria-keyshortcuts": "Control+Enter Meta+Enter",
    }),
  );
  addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!event.repeat) lab.run();
  });
}
