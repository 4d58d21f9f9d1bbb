import "./shelf-dialog.css";
import { Vector3 } from "three";
import { askToDiscard } from "../../kit/ui/ask.js";
import { el, fileInput, textButton, write } from "../../kit/ui/dom.js";
import { notice } from "../../kit/ui/notice.js";
import { saveFile } from "../../kit/ui/save-file.js";
import { onLanguage, say } from "../../kit/words/language.js";
import { BUDGETS } from "../budgets.js";
import { LIMITS, megabytes, orOffline } from "../refusal.js";
import { figureFor } from "../shelf/own-toys.js";
import { LONGEST_NAME, shortened } from "../shelf/shelf.js";
import { ClipChoice } from "./clip-choice.js";
import { fillWearers, isHero, messageFor, nameInput, quoted } from "./controls.js";
import { paintThumbnail, ShelfCards } from "./shelf-cards.js";

/** @import { Drawing } from "../pad/drawing.js" */
/** @import { Toy } from "../shelf/shelf.js" */

/** One turn brings Tripo's usual front, +X, round to the game's. */
const AXES = { turn: new Vector3(0, -1, 0), tip: new Vector3(1, 0, 0) };

/** Where the player picks a hero or a weapon, and gives it a file or a toy from the shelf. */
export class ShelfDialog {
  #host;
  #cards;
  #clips;
  #wearer = el("select", { "data-label": "import.target" });
  #canvas = el("canvas", { width: 200, height: 200, role: "img", "data-label": "import.preview" });
  #thumbnail = el("canvas", { width: 200, height: 200, role: "img", "data-label": "toy.chosen" });
  #unworn = el("div", {}, this.#thumbnail);
  #input = fileInput({}, (file) => this.take(file));
  #name = nameInput();
  /** Whose name the field holds. */
  #named = { id: "", name: "" };
  #status = el("p", { role: "status" });
  #alert = el("p", { role: "alert" });
  #choose = textButton("import.choose", () => this.#input.click(), { class: "primary" });
  #turns = Object.entries(AXES).map(([name, axis]) =>
    this.#action(`import.${name}`, (id) => this.#host.toys.turn(id, axis)),
  );
  #wearIt = this.#action("toy.wear", (id) => this.#wear(id), { class: "primary" });
  #power = this.#action("power.invent", async () => this.#host.inventPower(this.#slot), { class: "power" });
  #send = this.#action("toy.send", (_, toy) => this.#host.send(toy), { class: "send" });
  #restore = textButton("import.restore", () => this.#wear(undefined));
  #actions = el("div", { class: "actions" });
  #dialog = el("dialog", { id: "import", class: "sheet", "data-label": "toy.shelf" });
  /** @type {string | undefined} a toy that the player has picked out, which need not be worn */
  #selected;
  /** @type {{name: string, error?: unknown} | undefined} the latest choice, while it opens or once refused */
  #attempt;

  /**
   * @param {import("./controls.js").Host} host
   * @param {(slot: string, again?: Drawing) => void} draw
   */
  constructor(host, draw) {
    this.#host = host;
    const { toys } = host;
    this.#cards = new ShelfCards(host, (id) => this.#select(id));
    this.#clips = new ClipChoice(host, (clips) => this.#busy((id) => toys.change(id, { clips })));
    this.#actions.append(
      this.#wearIt,
      el("div", { class: "pair" }, this.#power, this.#send),
      this.#name,
      this.#action("toy.drawOn", async (id, toy) => draw(this.#slot, await this.#drawingOf(id, toy))),
      this.#action(
        "toy.copy",
        async (_, toy) => this.#select(toys.shelf.add({ ...toy, name: nameOfCopy(toy.name) }).id),
        { "data-single-tap": "" },
      ),
      this.#action("toy.download", (_, toy) => download(toy)),
      this.#action("toy.remove", async (id, { name }) => {
        if (!(await askToDiscard("toy.removal", { name }))) return;
        this.#attempt = undefined;
        await toys.remove(id);
        this.#choose.focus();
      }),
      ...this.#turns,
      this.#clips.element,
    );
    this.#dialog.append(
      el("h2", { "data-say": "toy.shelf", tabindex: -1, autofocus: "" }),
      el("div", { class: "portrait" }, this.#canvas, this.#unworn, this.#clips.stand),
      el(
        "div",
        { class: "source" },
        this.#wearer,
        this.#choose,
        textButton("drawMine", () => draw(this.#slot)),
        this.#input,
      ),
      el("div", { class: "report" }, this.#status, this.#alert),
      el("div", { class: "toys" }, this.#cards.element, this.#actions),
      el("form", { method: "dialog" }, this.#restore, el("button", { "data-say": "done" })),
    );
    document.body.append(this.#dialog);

    this.#wearer.addEventListener("change", () => this.#select(this.#selected));
    this.#name.addEventListener("change", () => this.#rename());
    this.#dialog.addEventListener("close", () => {
      this.#rename();
      this.#clips.rest();
    });
    toys.shelf.addEventListener("change", () => this.#show());
    toys.addEventListener("change", () => this.#show());
    onLanguage(() => this.#show());
  }

  /** The slot that it is open for. */
  get target() {
    return this.#dialog.open ? this.#slot : undefined;
  }

  /** @param {string} [slot] */
  open(slot) {
    if (!this.#dialog.open) {
      fillWearers(this.#wearer, this.#host.wearers(slot), slot);
      this.#dialog.showModal();
      this.#host.toys.shelf.readAll();
    }
    this.#select(undefined);
  }

  /** @param {File} file for the slot that it is open for */
  take(file) {
    this.#select(undefined);
    return this.#try({ name: file.name }, () =>
      this.#host.toys.import(this.#slot, file).catch(async (error) => {
        if (!(await mayBeToy(file))) throw error;
        this.#host.receive(file);
      }),
    );
  }

  get #slot() {
    return this.#wearer.value;
  }

  /** The toy that the buttons act on: the selected one, or else the worn one. */
  get #id() {
    const { shelf } = this.#host.toys;
    return shelf.get(this.#selected) ? this.#selected : shelf.idIn(this.#slot);
  }

  /** @param {string | undefined} id */
  #select(id) {
    this.#rename();
    this.#selected = id;
    this.#attempt = undefined;
    this.#clips.rest();
    this.#show();
  }

  /** Gives what has been typed to the toy that it was typed for. Safari leaves the field focused when a button is tapped. */
  #rename() {
    const { toys } = this.#host;
    const [{ id, name: old }, name] = [this.#named, shortened(this.#name.value)];
    if (id && name && name !== shortened(old)) toys.change(id, { name });
    else this.#name.value = old;
  }

  /** @param {string | undefined} id */
  #wear(id) {
    const { toys } = this.#host;
    this.#selected = id;
    // The button that was pressed is about to go.
    this.#choose.focus();
    return this.#try({ name: toys.shelf.get(id)?.name ?? "" }, () => toys.wear(this.#slot, id));
  }

  /**
   * @param {{name: string, error?: unknown}} attempt
   * @param {() => Promise<unknown>} work
   */
  async #try(attempt, work) {
    this.#attempt = attempt;
    this.#clips.rest();
    this.#show();
    try {
      await work();
      if (this.#attempt === attempt) this.#attempt = undefined;
    } catch (error) {
      attempt.error = error;
      if (this.#attempt !== attempt || !this.#dialog.open)
        notice("import.refused", { file: quoted(attempt.name) });
    }
    this.#show();
  }

  /** @param {(id: string, toy: Toy) => Promise<unknown>} work on the chosen toy */
  async #busy(work) {
    const [id, toy] = [this.#id, this.#host.toys.shelf.get(this.#id)];
    if (id && toy) await this.#try({ name: toy.name }, () => work(id, toy));
  }

  /**
   * @param {string} words
   * @param {(id: string, toy: Toy) => Promise<unknown>} work
   * @param {Record<string, string>} [attributes]
   */
  #action(words, work, attributes) {
    return textButton(
      words,
      async () => {
        this.#rename();
        const [id, toy] = [this.#id, this.#host.toys.shelf.get(this.#id)];
        this.#clips.rest();
        if (id && toy) await work(id, toy).catch((error) => write(this.#alert, messageFor(error)));
      },
      attributes,
    );
  }

  /**
   * An imported model is traced from the front, and what is drawn on that becomes a new toy.
   * @param {string} id
   * @param {Toy} toy
   * @returns {Promise<Drawing>}
   */
  async #drawingOf(id, toy) {
    const { source } = (await this.#host.toys.shelf.latest(id)) ?? toy;
    if (!(source instanceof ArrayBuffer)) return { ...source, of: id };
    const picture = await this.#host.preview().trace(await figureFor(toy, BUDGETS.hero), toy.rotation);
    return { picture, marks: [], stamps: [] };
  }

  #show() {
    if (!this.#dialog.open) return;
    const { toys, showPortrait } = this.#host;
    showPortrait(this.#slot, this.#canvas);
    const toy = toys.shelf.get(this.#id);
    const wornId = toys.shelf.idIn(this.#slot);
    const figure = this.#id === wornId ? toys.figureIn(this.#slot, toy) : undefined;
    const offered = Boolean(toy && !figure);
    const imported = toy?.source instanceof ArrayBuffer;
    this.#cards.show(this.#id, wornId);
    this.#wearIt.hidden = !offered;
    this.#power.hidden = !figure || !isHero(this.#slot);
    this.#send.hidden = imported;
    this.#unworn.hidden = !offered || !toy?.thumbnail;
    if (offered && toy?.thumbnail) paintThumbnail(this.#thumbnail, toy.thumbnail);
    this.#clips.show(toy, figure);
    this.#actions.hidden = !toy;
    if (toy && (this.#named.id !== this.#id || this.#named.name !== toy.name)) {
      this.#named = { id: this.#id ?? "", name: toy.name };
      this.#name.value = toy.name;
    }
    for (const turn of this.#turns) turn.hidden = !imported || !figure;
    this.#restore.disabled = !wornId;

    const { name, error } = this.#attempt ?? {};
    const worn = figure ? (imported ? "worn" : "drawn") : offered ? "selected" : "hint";
    const state = error ? "refused" : name === undefined ? worn : "reading";
    this.#dialog.dataset.state = state;
    write(
      this.#status,
      say(`import.${state}`, { file: quoted(name ?? toy?.name ?? ""), most: megabytes(LIMITS.bytes) }),
    );
    write(this.#alert, error ? messageFor(error) : "");
  }
}

/**
 * A chat app may have renamed it, so gzip's mark counts too.
 * @param {File} file
 */
async function mayBeToy(file) {
  const start = await file
    .slice(0, 2)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  return file.name.endsWith(".toy") || new Uint8Array(start).join() === "31,139";
}

/** @param {string} name */
function nameOfCopy(name) {
  const [, stem = name, number = 1] = name.match(/^(.*) (\d{1,3})$/) ?? [];
  return `${[...stem].slice(0, LONGEST_NAME - 5).join("")} ${Number(number) + 1}`;
}

/** @param {Toy} toy */
async function download(toy) {
  const { glbOf } = await orOffline(import("../shelf/download.js"));
  saveFile(await glbOf(toy), `${toy.name.replace(/\.glb$/i, "")}.glb`);
}
