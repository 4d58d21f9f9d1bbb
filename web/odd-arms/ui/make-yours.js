import bundle from "virtual:game/odd-arms";
import { linkedTo } from "../../kit/base/address.js";
import { Model } from "../../kit/models/model.js";
import { el, find, write } from "../../kit/ui/dom.js";
import { icon } from "../../kit/ui/icons.js";
import { notice } from "../../kit/ui/notice.js";
import { translate } from "../../kit/words/language.js";
import { anyToys, outfits, wornName } from "../../toys/shelf/worn.js";
import { slotOf } from "../catalogue.js";

/**
 * @typedef {object} ToyContext
 * @property {import("../../kit/stage/stage.js").Stage} stage
 * @property {import("../../kit/models/model-slots.js").ModelSlots} modelSlots
 * @property {import("../../kit/models/portrait.js").Portraits} portraits
 * @property {() => import("../protocol.js").Loadout} loadout
 * @property {import("../game.js").Game} game
 */

const drawButton = () =>
  el(
    "button",
    { type: "button", "data-opens": "pad" },
    icon("pencil"),
    el("span", { "data-say": "drawMine" }),
  );

/** An export for a portal has none. */
function tripoLink() {
  const link = /** @type {HTMLTemplateElement | null} */ (document.querySelector("template#tripo"))?.content
    .firstChild;
  const copy = link && /** @type {Element} */ (document.importNode(link));
  if (copy) translate(copy);
  return copy ? [copy] : [];
}

/** The invitation to bring a model of one's own. */
export function makeYours() {
  return el(
    "section",
    { class: "make-yours", "data-label": "makeYours" },
    el("h3", { "data-say": "makeYours" }),
    ...tripoLink(),
    drawButton(),
    el("button", { type: "button", "data-opens": "shelf", "data-say": "importGlb" }),
  );
}

/** The card among the heroes, with a way to the shelf once there is a toy on it. */
export function drawCard() {
  const shelf = el("button", { type: "button", "data-opens": "shelf", "data-say": "toy.shelf" });
  return el("div", { class: "draw-card" }, drawButton(), shelf);
}

/**
 * Answers the invitations' buttons and dropped files, and brings back the toys of earlier visits.
 * The toys' own code is fetched only when one of those needs it.
 * @param {ToyContext} context
 */
export function setUpToys(context) {
  const { stage, modelSlots, loadout } = context;
  const offline = () => notice("refused.offline");
  /** @type {ReturnType<typeof import("./toy-dialogs.js").toyDialogs> | undefined} */
  let dialogs;
  async function loaded() {
    const code = await import("./toy-dialogs.js").catch(offline);
    if (code) dialogs ??= code.toyDialogs(context, offline);
    return dialogs;
  }

  document.addEventListener("click", async ({ target }) => {
    const opens = target instanceof Element && target.closest("[data-opens]")?.getAttribute("data-opens");
    if (opens === "pad") (await loaded())?.draw();
    if (opens === "power") (await loaded())?.inventPower(slotOf(loadout().hero));
    if (opens === "shelf") (await loaded())?.shelf.open();
  });
  if (linkedTo("pad")) loaded().then((toys) => toys?.draw());
  onDrop(async (file, place) => {
    const card = place.closest(".cards label")?.querySelector("span")?.dataset.say;
    (await loaded())?.drop(file, card && slotOf(card));
  });
  // Nothing is drawn behind the pad, and a paused game would not draw again by itself.
  document.addEventListener("close", () => stage.dispatchEvent(new Event("redraw")), true);

  const nameplates = [0, 1].map(() => el("p", { class: "toy-name", hidden: "" }));
  find("#verdict").after(nameplates[0]);
  find("#turntable").append(nameplates[1]);
  const showName = () => {
    const name = wornName(slotOf(loadout().hero));
    for (const nameplate of nameplates) {
      write(nameplate, name ?? "");
      nameplate.hidden = !name;
    }
    if (dialogs?.toys.shelf.ids.length) document.body.classList.add("has-toys");
  };
  modelSlots.addEventListener("change", showName);
  // The menu writes its details anew for each choice, and when it opens.
  const watcher = new MutationObserver(showName);
  watcher.observe(find("#details"), { childList: true });
  watcher.observe(find("#result"), { attributeFilter: ["open"] });

  return {
    /** Fetches that code. It gives nothing if the player has been told that it cannot be had. */
    loaded,
    /** Settles once the toys of earlier visits are worn again, and so have given their powers. */
    restored: restoreToys(context, loaded),
  };
}

/**
 * @param {ToyContext} context
 * @param {() => Promise<{toys: import("../../toys/shelf/own-toys.js").OwnToys} | undefined>} loaded
 */
async function restoreToys({ modelSlots, loadout }, loaded) {
  const [any, worn] = await Promise.all([anyToys(), outfits.keys()]);
  if (!any) return;
  document.body.classList.add("has-toys");
  const { hero, returning, shooter } = loadout();
  // Only in the menu: a battle cannot do without its hero.
  const hud = find("#hud");
  const fillAgain = keepEmpty(modelSlots, hud.hidden ? worn : []);
  new MutationObserver(fillAgain).observe(hud, { attributeFilter: ["hidden"] });
  try {
    await (await loaded())?.toys.load([hero, returning, shooter].map(slotOf));
  } finally {
    fillAgain();
  }
}

/**
 * Shows nothing in slots whose toys are being rebuilt, where the originals would stand for a moment.
 * @param {ToyContext["modelSlots"]} modelSlots
 * @param {string[]} slots
 * @returns {() => void} brings the original back wherever no toy has come
 */
function keepEmpty(modelSlots, slots) {
  const blanks = new Map();
  for (const slot of slots.filter((slot) => slot in bundle.models.slots)) {
    const blank = Model.standIn(bundle.models.slots[slot]);
    blank.full = blank.crowd = [];
    blanks.set(slot, blank);
    modelSlots.override(slot, blank);
  }
  return () => {
    for (const [slot, blank] of blanks)
      if (modelSlots.get(slot) === blank) modelSlots.override(slot, undefined);
  };
}

/**
 * A file dropped in mid-battle is ignored, where the browser would leave the game to open it.
 * @param {(file: File, place: Element) => void} take
 */
function onDrop(take) {
  const welcome = () =>
    !find("#menu").hidden || document.querySelector("#paused[open], #result[open]") !== null;
  const invite = (/** @type {boolean} */ on) => document.body.classList.toggle("dropping", on);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.dataTransfer.dropEffect = invite(welcome()) ? "copy" : "none";
  });
  addEventListener("dragleave", () => invite(false));
  addEventListener("drop", (event) => {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    invite(false);
    if (welcome() && event.target instanceof Element) take(file, event.target);
  });
}
