import "./draw-dialog.css";
import { askToDiscard } from "../../kit/ui/ask.js";
import { button, el, fileInput, textButton, write } from "../../kit/ui/dom.js";
import { say, translate } from "../../kit/words/language.js";
import { mouldDrawing, readPicture, UNEDITED } from "../drawing-jobs.js";
import { creature } from "../pad/creature.js";
import { BLANK, isBlank } from "../pad/drawing.js";
import { icon, iconButton } from "../pad/icons.js";
import { Pad } from "../pad/pad.js";
import { Toolbox } from "../pad/toolbox.js";
import { refusalIn } from "../refusal.js";
import { DrawingSession } from "../shelf/drawing-session.js";
import { messageFor } from "./controls.js";
import { CutoutEditor } from "./cutout/cutout-editor.js";
import { LimbEditor } from "./limbs/limb-editor.js";
import { NamingForm } from "./naming-form.js";

/** @import { Drawing } from "../pad/drawing.js" */
/** @import { Photo } from "./cutout/cutout-editor.js" */

const UNSIMPLIFIED = { full: Infinity, crowd: Infinity, side: 576 };

/** Where a toy is drawn or lifted from a picture, and then named and given to a hero or a weapon. */
export class DrawDialog {
  #host;
  #session;
  /** @type {Pad} */
  #pad;
  #dialog = el("dialog", { id: "draw", class: "covering", "data-label": "drawMine" });
  #stand = el("div", { class: "stand" });
  #hint = el("p", { class: "hint", "data-say": "draw.hint" });
  #alert = el("p", { role: "alert" });
  #finish = textButton("done", () => this.#name(), { class: "primary finish" });
  #fix = button(
    { class: "fix" },
    () => this.#fixCutout(),
    icon("crop"),
    el("span", { "data-say": "cutout.open" }),
  );
  #showLimbs = button({}, () => this.#go("limbs"), icon("limbs"), el("span", { "data-say": "limbs.open" }));
  #limbs;
  #other = textButton("draw.other", () => this.#attempt(() => this.#session.showOther()), {
    hidden: "",
    "data-single-tap": "",
  });
  #naming = new NamingForm(
    () => this.#go("drawing"),
    (choice, invent) => this.#shelve(choice, invent),
  );
  #editor = new CutoutEditor((picture) => this.#mould(picture ? { ...BLANK, picture } : BLANK));
  /** @type {WeakMap<ArrayBuffer, Photo>} what each cut-out was lifted from, in this visit */
  #photos = new WeakMap();
  /** @type {Photo | undefined} one in which no figure was found, which a crop may mend */
  #refused;
  /** @type {File | undefined} the last one given */
  #reading;
  /** What the preview is to show. */
  #wanted = BLANK;
  #moulding = false;

  /** @param {import("./controls.js").Host} host */
  constructor(host) {
    this.#host = host;
    this.#session = new DrawingSession(host.toys, {
      ask: () => askToDiscard("draw.replace"),
      prepare: (drawing) => this.#pad.prepare(drawing),
    });
    this.#pad = new Pad(this.#session.history);
    this.#limbs = new LimbEditor(this.#session.history, () => this.#go("drawing"));
    this.#build();
    this.#listen();
    // The worker's first toy is several times slower than the rest, so it makes one that nobody waits for.
    mouldDrawing(creature(Math.random), UNSIMPLIFIED).then(
      ({ images }) => images.get(0)?.close(),
      () => {},
    );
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
    const outcome = await this.#session.open(again).catch((error) => ({ error }));
    if (!outcome) return;
    this.#naming.reset(this.#host.wearers(slot), slot);
    const preview = this.#host.preview();
    this.#stand.replaceChildren(preview.canvas);
    if (!this.isOpen) this.#dialog.showModal();
    this.#go("drawing");
    this.#show();
    if (outcome !== true) this.#showError(outcome.error);
  }

  /** @param {File} file a picture */
  async take(file) {
    this.#reading = file;
    this.#go("drawing");
    write(this.#alert, "");
    this.#say("draw.reading");
    const { png, error } = await readPicture(file).then(
      ({ png }) => ({ png, error: undefined }),
      (error) => ({ png: undefined, error }),
    );
    if (file !== this.#reading) return;
    if (png) await this.#attempt(() => this.#usePicture({ file, edits: UNEDITED }, png));
    else {
      this.#show(refusalIn(error).reason === "noFigure" ? { file, edits: UNEDITED } : undefined);
      this.#showError(error);
    }
  }

  #build() {
    const start = (/** @type {Drawing} */ drawing) => this.#session.replace(drawing, { readyMade: true });
    const { tools, tray, edits } = new Toolbox(this.#pad, start);
    const picker = fileInput({ accept: "image/*" }, (file) => this.take(file));
    const camera = fileInput({ accept: "image/*", capture: "environment" }, (file) => this.take(file));
    edits.append(iconButton("camera", "draw.camera", () => camera.click()));
    this.#dialog.append(
      iconButton("close", "draw.close", () => this.#dialog.close()),
      el(
        "div",
        { class: "starts" },
        textButton("draw.surprise", () => start(creature(Math.random))),
        textButton("draw.picture", () => picker.click()),
      ),
      this.#finish,
      this.#stand,
      el("div", { class: "offers" }, this.#showLimbs, this.#fix, this.#other),
      edits,
      el(
        "div",
        { class: "paper" },
        el("div", {}, this.#pad.canvas, this.#limbs.overlay, this.#hint, this.#alert),
      ),
      tools,
      tray,
      this.#limbs.panel,
      this.#naming.element,
      this.#editor.element,
      picker,
      camera,
    );
    document.body.append(this.#dialog);
  }

  #listen() {
    const [{ history }, pad, dialog] = [this.#session, this.#pad, this.#dialog];
    history.addEventListener("change", () => this.isOpen && this.#show());
    pad.addEventListener("missed", () => write(this.#alert, say("draw.missed")));
    pad.addEventListener("press", () => {
      write(this.#alert, "");
      this.#hint.hidden = true;
    });
    pad.addEventListener("dropped", () => this.#say("draw.hint", isBlank(history.drawing)));
    dialog.addEventListener(
      "keydown",
      (event) => /drawing|limbs/.test(`${dialog.dataset.step}`) && history.obey(event),
    );
    document.addEventListener("paste", ({ clipboardData }) => {
      const [file] = clipboardData?.files ?? [];
      if (file && this.isOpen && dialog.dataset.step === "drawing") this.take(file);
    });
    dialog.addEventListener("cancel", (event) => {
      // A file input's own `cancel` bubbles here too.
      const { step } = dialog.dataset;
      if (event.target !== dialog || (step !== "cutout" && step !== "limbs")) return;
      event.preventDefault();
      if (step === "limbs") this.#go("drawing");
      else this.#editor.cancel();
    });
    dialog.addEventListener("close", () => {
      if (this.isOpen) return;
      this.#reading = undefined;
      this.#editor.cancel();
      this.#host.preview().show();
    });
  }

  /**
   * @param {Photo} photo
   * @param {ArrayBuffer} picture lifted from it
   */
  async #usePicture(photo, picture) {
    const drawing = { ...BLANK, picture };
    this.#photos.set(picture, photo);
    await this.#pad.prepare(drawing);
    this.#say("draw.hint", false);
    await this.#session.replace(drawing);
  }

  /** The one that "Fix the cut-out" would open. */
  get #photo() {
    const { picture } = this.#session.history.drawing;
    return this.#refused ?? (picture && this.#photos.get(picture));
  }

  async #fixCutout() {
    const [photo, isNew, { history }] = [this.#photo, this.#refused, this.#session];
    if (!photo) return;
    this.#go("cutout");
    const fixed = await this.#editor.edit(photo);
    this.#go("drawing");
    if (!this.isOpen) return;
    this.#show(isNew);
    if (!fixed) return;
    const [{ picture }, edited] = [fixed, { ...photo, edits: fixed.edits }];
    await this.#attempt(async () => {
      if (isNew) return this.#usePicture(edited, picture);
      // What has been drawn on it stays.
      this.#photos.set(picture, edited);
      await this.#pad.prepare({ ...BLANK, picture });
      history.add({ ...history.drawing, picture });
    });
  }

  /** @param {Photo} [refused] */
  #show(refused) {
    const { drawing } = this.#session.history;
    this.#refused = refused;
    write(this.#alert, "");
    this.#say("draw.hint", isBlank(drawing));
    this.#finish.disabled = this.#showLimbs.hidden = isBlank(drawing);
    this.#fix.hidden = !this.#photo;
    this.#session.others().then(({ length }) => {
      this.#other.hidden = length === 0;
    });
    this.#mould(drawing);
  }

  /**
   * One drawing at a time, and then the latest.
   * @param {Drawing} wanted
   */
  async #mould(wanted) {
    this.#wanted = wanted;
    if (this.#moulding) return;
    this.#moulding = true;
    this.#stand.ariaBusy = "true";
    /** @type {Drawing | undefined} */
    let drawing;
    while (this.isOpen && drawing !== this.#wanted) {
      drawing = this.#wanted;
      const figure = await mouldDrawing(drawing, UNSIMPLIFIED).catch((error) => {
        if (error.reason !== "nothing") this.#showError(error);
        else if (drawing === this.#session.history.drawing) this.#finish.disabled = true;
        return undefined;
      });
      this.#limbs.show(figure);
      if (this.isOpen) this.#host.preview().show(figure);
    }
    this.#moulding = false;
    this.#stand.ariaBusy = "false";
  }

  /** @param {"drawing" | "cutout" | "limbs" | "naming"} step */
  #go(step) {
    if (step !== "cutout") this.#editor.cancel();
    this.#dialog.dataset.step = step;
    this.#host.preview().gait = Number(step === "limbs");
    if (step === "limbs") this.#limbs.panel.querySelector("button")?.focus();
    if (step === "drawing") this.#dialog.querySelector("button")?.focus();
  }

  async #name() {
    const original = await this.#session.original();
    this.#reading = undefined;
    this.#say("draw.hint", false);
    this.#go("naming");
    this.#naming.show(original);
    this.#host.preview().twirl();
  }

  /** @type {ConstructorParameters<typeof NamingForm>[1]} */
  #shelve = async (choice, invent) => {
    try {
      await this.#session.finish(choice);
      this.#dialog.close();
      if (invent) this.#host.inventPower(choice.slot);
    } catch (error) {
      this.#go("drawing");
      this.#showError(error);
    }
  };

  /** @param {() => Promise<unknown>} work after which the pad shows what it holds, or else why it failed */
  async #attempt(work) {
    const before = this.#session.history.drawing;
    try {
      await work();
      if (before === this.#session.history.drawing) this.#show();
    } catch (error) {
      this.#show();
      this.#showError(error);
    }
  }

  /** @param {string} words on the paper */
  #say(words, shown = true) {
    this.#hint.dataset.say = words;
    this.#hint.hidden = !shown;
    translate(this.#hint);
  }

  /** @param {unknown} error */
  #showError(error) {
    write(this.#alert, messageFor(error));
  }
}
