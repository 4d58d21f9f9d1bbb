import { button, el, find, mark } from "../../kit/ui/dom.js";
import { labIcon } from "./icons.js";

/** @type {import("../lab.js").Panel[]} */
const PANELS = ["lessons", "reference", "console", "inspector", "trials"];

/**
 * The drawer's tabs, and the button that folds it away to give the editor its room.
 * @param {import("../lab.js").Lab} lab
 */
export function mountTabs(lab) {
  const tabs = PANELS.map((panel) => {
    const id = `${panel}-tab`;
    const attributes = { role: "tabpanel", "aria-labelledby": id, tabindex: 0 };
    for (const [name, value] of Object.entries(attributes)) mark(find(`#${panel}`), name, value);
    return button({ id, role: "tab", "aria-controls": panel, "data-say": `tab.${panel}` }, () =>
      lab.show(panel),
    );
  });
  const list = el("div", { role: "tablist", "data-label": "lab.tools" }, ...tabs);
  const fold = button(
    { class: "icon-button quiet", "data-label": "tab.fold" },
    () => unfold(fold.ariaExpanded !== "true"),
    labIcon("fold"),
  );
  find("#tabs").append(list, fold);

  /** @param {boolean} open */
  function unfold(open) {
    mark(fold, "aria-expanded", open);
    find("#drawer").classList.toggle("folded", !open);
  }

  list.addEventListener("keydown", (event) => {
    const from = tabs.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const to = { ArrowLeft: from - 1, ArrowRight: (from + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    tabs.at(to)?.focus();
    tabs.at(to)?.click();
  });
  lab.on("panel", (shown) => {
    unfold(true);
    PANELS.forEach((panel, index) => {
      find(`#${panel}`).hidden = panel !== shown;
      mark(tabs[index], "aria-selected", panel === shown);
      tabs[index].tabIndex = panel === shown ? 0 : -1;
    });
  });
}
