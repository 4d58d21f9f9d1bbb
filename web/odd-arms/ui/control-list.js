import { el } from "../../kit/ui/dom.js";

/**
 * The four controls, each with its keys or its gesture.
 * @param {"how" | "brief"} words what each does, in a sentence or in a word or two
 */
export function controlList(words) {
  const tips = ["move", "dash", "nova", "pick"].map((tip) =>
    el(
      "li",
      {},
      el("kbd", { class: "with-keys", "data-say": `how.${tip}.keys` }),
      el("kbd", { class: "with-thumbs", "data-say": `how.${tip}.thumbs` }),
      el("span", { "data-say": `${words}.${tip}` }),
    ),
  );
  return el("ul", {}, ...tips);
}
