import "./draw-dialog.css";
import { Database } from "../../kit/storage/database.js";
import { askToDiscard } from "../../kit/ui/ask.js";
import { button, el, fileInput, textButton, write } from "../../kit/ui/dom.js";
import { say, translate } from "../../kit/words/language.js";
import { mouldDrawing, readPicture } from "../drawing-jobs.js";
import { creature } from "../pad/creature.js";
import { BLANK, DRAWING, isBlank } from "../pad/drawing.js";
import { glyph } from "../pad/icons.js";
import { Pad } from "../pad/pad.js";
import { Toolbox } from "../pad/toolbox.js";
import { Refusal } from "../refusal.js";
import { shortened, UNTURNED } from "../shelf/shelf.js";
import { complaintAbout, nameInput, offerWearers } from "./controls.js";

/** @import { Drawing } from "../pad/drawing.js" */

const drafts = new Database("toys-draft", { version: 1, schema: DRAWING });
const DRAFT = "draft";
const UNSIMPLIFIED = { full: Infinity, crowd: Infinity, side: 576 };

/** Where a toy is drawn, and then named and given to a hero or a weapon. */
export class DrawDialog {
  #host;
  #pad = new Pad();
  #dialog = el("dialog", { id: "draw", class: "covering", "data-label": "drawMine" });
  #stand = el("div", { class: "stand" });
  #hint = el("p", { class: "hint", "data-say": "draw.hint" });
  #alert = el("p", { role: "alert" });
  #name = nameInput();
  #wearer = el("select");
  #finish = textButton("done", () => this.#go("naming"), { class: "primary finish" });
  #wear = el("button", { class: "primary", "data-say": "draw.wear" });
  /** @type {Drawing | undefined} one from the shelf, which is no loss until it has been changed */
  #shelved;
  /** @type {Drawing | undefined} what the preview shows, or is about to */
  #moulded;
  #moulding = false;
  #recalled = drafts.get(DRAFT).then(async (draft) => {
    if (draft) await this.#pad.load(draft, true).catch(() => this.#complain(new Refusal("damaged")));
  });

  /** @param {import("./controls.js").Host} host */
  constructor(host) {
    this.#host = host;
    const pad = this.#pad;
    const { tools, tray, edits } = new Toolbox(pad);
    const picker = fileInput({ accept: "image/*" }, (file) => this.take(file));
    const camera = fileInput({ accept: "image/*", capture: "environment" }, (file) => this.take(file));
    edits.append(iconic("camera", "draw.camera", () => camera.click()));
    const naming = el(
      "form",
      { class: "naming" },
      el("h2", { "data-say": "draw.alive" }),
      el(
        "div",
        {},
        el("label", {}, el("span", { "data-say": "toy.name" }), this.#name),
        iconic("dice", "draw.anotherName", () => this.#suggestName()),
      ),
      el("label", {}, el("span", { "data-say": "import.target" }), this.#wearer),
      el(
        "div",
        {},
        textButton("back", () => this.#go("drawing")),
        this.#wear,
      ),
    );
    this.#dialog.append(
      iconic("close", "draw.close", () => this.#dialog.close()),
      el(
        "div",
        { class: "starts" },
        textButton("draw.surprise", () => pad.load(creature(Math.random))),
        textButton("draw.picture", () => picker.click()),
      ),
      this.#finish,
      this.#stand,
      edits,
      el("div", { class: "paper" }, el("div", {}, pad.canvas, this.#hint, this.#alert)),
      tools,
      tray,
      naming,
      picker,
      camera,
    );
    document.body.append(this.#dialog);
    // The worker's first toy is several times slower than the rest, so it makes one that nobody waits for.
    mouldDrawing(creature(Math.random), UNSIMPLIFIED).then(
      ({ images }) => images.get(0)?.close(),
      () => {},
    );

    pad.addEventListener("change", () => this.#changed());
    pad.addEventListener("missed", () => write(this.#alert, say("draw.missed")));
    pad.canvas.addEventListener("pointerdown", () => {
      write(this.#alert, "");
      this.#hint.hidden = true;
    });
    naming.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#shelve();
    });
    this.#dialog.addEventListener("keydown", (event) => {
      const step = { KeyZ: event.shiftKey ? 1 : -1, KeyY: 1 }[event.code];
      if (!step || !(event.ctrlKey || event.metaKey) || this.#dialog.dataset.step !== "drawing") return;
      event.preventDefault();
      pad.go(step > 0 ? 1 : -1);
    });
    this.#dialog.addEventListener("close", () => this.isOpen || host.preview().show());
  }

  get isOpen() {
    return this.#dialog.open;
  }

  /**
   * With the unfinished drawing, unless it is given another.
   * @param {string} [slot] who is to wear it
   * @param {Drawing} [again]
   */
  async open(slot, again) {
    await this.#recalled;
    const { drawing } = this.#pad;
    if (again && !(again.of && again.of === drawing.of)) {
      if (!isBlank(drawing) && drawing !== this.#shelved && !(await askToDiscard("draw.replace"))) return;
      this.#shelved = again;
      await Promise.all([drafts.delete(DRAFT), this.#pad.load(again, true)]);
    }
    if (this.#pad.drawing.of) await this.#host.toys.shelf.readAll();
    offerWearers(this.#wearer, this.#host.wearers(slot), slot);
    this.#name.value = "";
    const preview = this.#host.preview();
    preview.gait = 0;
    this.#stand.replaceChildren(preview.canvas);
    this.#moulded = undefined;
    if (!this.isOpen) this.#dialog.showModal();
    this.#go("drawing");
    this.#show();
  }

  /** @param {File} file a picture */
  async take(file) {
    const before = this.#pad.drawing;
    this.#go("drawing");
    this.#say("draw.reading");
    try {
      const { png: picture } = await readPicture(file);
      // Whatever the player has begun since then matters more.
      if (this.#pad.drawing === before) await this.#pad.load({ ...BLANK, picture });
    } catch (error) {
      this.#show();
      this.#complain(error);
    }
  }

  #changed() {
    const { drawing } = this.#pad;
    if (!this.isOpen) return;
    this.#show();
    drafts.update(DRAFT, () => (isBlank(drawing) ? undefined : drawing));
  }

  #show() {
    write(this.#alert, "");
    this.#say("draw.hint");
    this.#hint.hidden = !isBlank(this.#pad.drawing);
    this.#finish.disabled = isBlank(this.#pad.drawing);
    this.#mould();
  }

  /** One drawing at a time, and then the latest. */
  async #mould() {
    if (this.#moulding) return;
    this.#moulding = true;
    this.#stand.ariaBusy = "true";
    while (this.isOpen && this.#moulded !== this.#pad.drawing) {
      const { drawing } = this.#pad;
      this.#moulded = drawing;
      const figure = await mouldDrawing(drawing, UNSIMPLIFIED).catch((error) => {
        if (error.reason !== "nothing") this.#complain(error);
        else if (drawing === this.#pad.drawing) this.#finish.disabled = true;
        return undefined;
      });
      if (this.isOpen) this.#host.preview().show(figure);
    }
    this.#moulding = false;
    this.#stand.ariaBusy = "false";
  }

  /** @param {"drawing" | "naming"} step */
  #go(step) {
    this.#dialog.dataset.step = step;
    if (step === "drawing") return this.#dialog.querySelector("button")?.focus();
    this.#name.value ||= this.#host.toys.shelf.get(this.#pad.drawing.of)?.name ?? "";
    if (!this.#name.value) this.#suggestName();
    this.#host.preview().twirl();
    this.#wear.focus();
  }

  #suggestName() {
    const pick = (/** @type {string} */ list) => {
      const options = say(list).split(",");
      return options[Math.floor(Math.random() * options.length)];
    };
    this.#name.value = say("draw.fullName", { title: pick("draw.titles"), name: pick("draw.names") });
  }

  async #shelve() {
    if (this.#wear.disabled) return;
    this.#wear.disabled = true;
    if (!this.#name.value.trim()) this.#suggestName();
    const { toys } = this.#host;
    const { of, ...source } = this.#pad.drawing;
    const [slot, id] = [this.#wearer.value, toys.shelf.get(of) && of];
    const toy = { name: shortened(this.#name.value), source, thumbnail: undefined };
    try {
      const kept = id
        ? await toys.change(id, toy)
        : await toys.make(slot, async () => ({ ...toy, rotation: UNTURNED }));
      if (id && toys.shelf.idIn(slot) !== id) await toys.wear(slot, id);
      // Until the shelf has stored it, the draft is its only copy.
      if (kept) await drafts.delete(DRAFT);
      this.#dialog.close();
      await this.#pad.load(BLANK, true);
    } catch (error) {
      this.#go("drawing");
      this.#complain(error);
    }
    this.#wear.disabled = false;
  }

  /** @param {string} words shown on the paper */
  #say(words) {
    this.#hint.dataset.say = words;
    this.#hint.hidden = false;
    translate(this.#hint);
  }

  /** @param {unknown} error */
  #complain(error) {
    write(this.#alert, complaintAbout(error));
  }
}

/**
 * @param {import("../pad/icons.js").Glyph} name
 * @param {string} label
 * @param {() => void} press
 */
function iconic(name, label, press) {
  return button({ class: `icon-button ${name}`, "data-label": label }, press, glyph(name));
}
