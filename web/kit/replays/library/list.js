import { el, fileInput, write } from "../../ui/dom.js";
import { iconButton } from "../../ui/icon-button.js";
import { say } from "../../words/language.js";
import { disclaimer, figuresInALine } from "../captions.js";
import { showChallenge } from "../challenges/card.js";
import { actionButton, openDialog } from "../dialogs/dialog.js";
import { gameRow } from "../dialogs/game-row.js";
import { symbol } from "../symbols.js";

/** @import { Entry } from "./library.js" */
/** @import { Replays } from "../replays.js" */

/**
 * The kept replays, and the ways in for a file and for a challenge's code.
 * @param {Replays} replays
 */
export async function showList(replays) {
  const entries = await replays.library.entries();
  if (replays.flow.phase !== "menu" || replays.flow.starting) return;
  const emblems = new Map();
  const watch = (/** @type {Uint8Array | Blob} */ file) => replays.watch(file, () => showList(replays));
  /** @type {(title: string, shown: Entry[]) => HTMLElement[]} */
  const section = (title, shown) =>
    shown.length > 0
      ? [
          el("h3", { "data-say": title }),
          el("ul", {}, ...shown.map((entry) => row(replays, entry, watch, emblems))),
        ]
      : [];
  const picker = fileInput({}, watch);
  const dialog = openDialog(
    "replays",
    "replays.title",
    el(
      "div",
      { class: "ways-in" },
      codeForm(replays),
      actionButton("open-replay", "file", "replays.open", () => picker.click()),
      picker,
    ),
    el(
      "div",
      { class: "kept" },
      ...section(
        "replays.latest",
        entries.filter(({ recent }) => recent),
      ),
      ...section(
        "replays.bests",
        entries.filter(({ best }) => best),
      ),
      el("p", { class: "aside", "data-say": entries.length > 0 ? "replays.dropHint" : "replays.none" }),
    ),
  );
  dialog.classList.add("game-list");
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    dialog.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      dialog.classList.toggle("inviting", type === "dragover");
      if (type === "drop" && event.dataTransfer.files[0]) watch(event.dataTransfer.files[0]);
    });
  }
}

/** @param {Replays} replays */
function codeForm(replays) {
  const field = el("input", {
    id: "code-field",
    type: "text",
    "data-label": "replays.code",
    placeholder: say("replays.pasteCode"),
    "aria-describedby": "code-fault",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const fault = el("p", { id: "code-fault", role: "alert" });
  const form = el("form", {}, field, el("button", { "data-say": "replays.useCode" }), fault);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    write(fault, showChallenge(replays, field.value) ?? "");
  });
  field.addEventListener("input", () => write(fault, ""));
  return form;
}

/**
 * @param {Replays} replays
 * @param {Entry} entry
 * @param {(file: Uint8Array) => void} watch
 * @param {Parameters<typeof gameRow>[2]} emblems
 */
function row(replays, { at, opening: config, result, file, best, slowed }, watch, emblems) {
  const { adapter } = replays;
  const whose = disclaimer(config);
  const tags = [
    el("i", { "data-outcome": result.outcome ?? "" }, say(`replays.outcome.${result.outcome}`)),
    ...(best ? [el("i", { class: "best" }, symbol("star"), say("replays.best"))] : []),
    ...(whose ? [el("i", { class: "whose" }, whose)] : []),
    ...(slowed ? [el("i", { class: "whose" }, say("replays.slowed"))] : []),
  ];
  return gameRow(adapter, config, emblems, {
    at,
    tags,
    line: figuresInALine(adapter, result.figures),
    open: () => watch(file),
    action: iconButton(symbol("save"), "replays.save", () => replays.save(file.slice(), config, { at })),
  });
}
