import {
  DirectionalLight,
  Euler,
  HemisphereLight,
  Matrix4,
  NeutralToneMapping,
  PerspectiveCamera,
  PMREMGenerator,
  Quaternion,
  Scene,
  Vector3,
  WebGLRenderer,
} from "three";
import { RoomEnvironment } from "three/addons/environments/RoomEnvironment.js";
import { Batch } from "../../kit/models/batch.js";
import { Loop } from "../../kit/session/loop.js";
import { applyTier } from "../../kit/stage/tiers.js";
import { el } from "../../kit/ui/dom.js";
import { ToyModel } from "../model/toy-model.js";
import { canvasOf } from "../pad/painter.js";
import { UNTURNED } from "../shelf/shelf.js";

/** @type {import("../model/toy-model.js").Role} */
const ROLE = { shape: { anchor: "ground", size: 2.4 }, use: "hero" };
const FIELD_OF_VIEW = 22;
const MOST_PIXELS = 720;
const THUMBNAIL = 160;
const RADIANS_PER_PIXEL = 0.02;
/** What a drawn toy does by itself, a second at a time from when it appears. */
const ROUTINE = ["idle", "run", "run", "run", "cheer", "cheer", "idle", "idle"];
const STILL = matchMedia("(prefers-reduced-motion: reduce)");

/** One toy, turning on a canvas of its own, since a dialog may cover the game's or find it paused. */
export class Preview {
  canvas = el("canvas", { class: "toy-preview", role: "img", "data-label": "import.preview" });
  /** From 0 when standing to 1 when running. */
  gait = 0;
  #renderer = new WebGLRenderer({ canvas: this.canvas, alpha: true, antialias: true });
  #scene = new Scene();
  #camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 0.1, 100);
  #loop = new Loop((seconds) => this.#draw(seconds));
  #stage;
  /** @type {ToyModel | undefined} */
  #toy;
  #ownership = {};
  /** @type {import("../../kit/models/model.js").Model | undefined} */
  #model;
  #holder = Object.assign(new EventTarget(), { get: () => this.#model });
  #copies = new Batch(/** @type {any} */ (this.#holder), "");
  #time = 0;
  #sinceChange = 1;
  #yaw = 0;
  #spin = 0;

  /** @param {{tier: "high" | "low"}} stage whose quality it follows */
  constructor(stage) {
    this.#stage = stage;
    // The game's own would pale the colours beside those on the pad.
    this.#renderer.toneMapping = NeutralToneMapping;
    const [key, rim] = [new DirectionalLight("#ffe8cc", 2.3), new DirectionalLight("#8fb4ff", 1.3)];
    key.position.set(-2, 3.5, 4);
    rim.position.set(1, 0.5, -0.8);
    this.#scene.environmentIntensity = 0.3;
    this.#scene.add(key, rim, new HemisphereLight("#bcd0ff", "#4a3020", 0.3), this.#copies);
    this.canvas.addEventListener("webglcontextrestored", () => {
      this.#scene.environment = null;
    });
    let lastX = 0;
    this.canvas.addEventListener("pointerdown", ({ pointerId, clientX }) => {
      this.canvas.setPointerCapture(pointerId);
      lastX = clientX;
    });
    this.canvas.addEventListener("pointermove", ({ pointerId, clientX }) => {
      if (!this.canvas.hasPointerCapture(pointerId)) return;
      this.#yaw += (clientX - lastX) * RADIANS_PER_PIXEL;
      this.#spin = -1;
      lastX = clientX;
    });
  }

  /**
   * @param {import("../figure.js").Figure} [figure] which it frees afterwards, unless that is borrowed
   * @param {number[]} [rotation]
   * @param {{borrowed?: boolean}} [ownership]
   */
  show(figure, rotation = UNTURNED, ownership = {}) {
    const [old, oldOwnership] = [this.#toy, this.#ownership];
    this.#ownership = ownership;
    this.#toy = figure && new ToyModel(figure, ROLE);
    this.#model = this.#toy?.placed(rotation);
    this.#holder.dispatchEvent(new Event("change"));
    this.#sinceChange = 0;
    if (figure) this.#loop.start();
    else this.#loop.stop();
    // Drawn before the old one goes, so that the two share a shader.
    this.#draw(0);
    old?.dispose(oldOwnership);
  }

  /** Once round, to show off. */
  twirl() {
    if (!STILL.matches) this.#yaw -= 2 * Math.PI;
  }

  /**
   * A small PNG of a borrowed figure. What it was showing stays.
   * @param {import("../figure.js").Figure} figure
   * @param {number[]} rotation
   */
  async photograph(figure, rotation) {
    const [toy, shown] = [new ToyModel(figure, ROLE), this.#model];
    this.#model = toy.placed(rotation);
    this.#holder.dispatchEvent(new Event("change"));
    const copy = canvasOf(THUMBNAIL);
    this.#render(2 * THUMBNAIL, new Matrix4().makeRotationY(-0.25), 0, 1.03);
    copy.drawImage(this.canvas, 0, 0, THUMBNAIL, THUMBNAIL);
    this.#model = shown;
    this.#holder.dispatchEvent(new Event("change"));
    this.#draw(0);
    toy.dispose({ borrowed: true });
    return (await copy.canvas.convertToBlob()).arrayBuffer();
  }

  /**
   * A PNG of a figure from straight ahead, large enough to draw on.
   * @param {import("../figure.js").Figure} figure
   * @param {number[]} rotation
   */
  async trace(figure, rotation) {
    this.show(figure, rotation);
    const copy = canvasOf(MOST_PIXELS);
    this.#render(MOST_PIXELS, new Matrix4(), 0, 1.1);
    copy.drawImage(this.canvas, 0, 0);
    this.show();
    return (await copy.canvas.convertToBlob()).arrayBuffer();
  }

  get #gait() {
    const gaits = this.#model?.own?.clips?.gaits;
    if (this.gait || STILL.matches || !gaits?.cheer) return this.gait;
    return { idle: 0, run: 1, cheer: gaits.cheer }[ROUTINE[Math.floor(this.#sinceChange) % ROUTINE.length]];
  }

  /** @param {number} seconds */
  #draw(seconds) {
    this.#time += seconds;
    this.#sinceChange += seconds;
    // It rests a moment where a finger left it, then comes round to the front.
    this.#spin = Math.min(this.#spin + seconds, 1);
    const front = this.#spin < 1 ? 2 * Math.PI * Math.round(this.#yaw / (2 * Math.PI)) : 0;
    if (this.#spin < 1) this.#yaw -= front;
    if (this.#spin > 0) this.#yaw *= Math.exp(-3 * seconds);
    const lively = Number(!STILL.matches);
    const yaw = this.#yaw + lively * 0.6 * Math.sin(this.#time * 1.1);
    const stretch = 1 + lively * 0.09 * Math.sin(this.#sinceChange * 20) * Math.exp(-6 * this.#sinceChange);
    const pose = new Matrix4().compose(
      new Vector3(),
      new Quaternion().setFromEuler(new Euler(0, yaw, 0)),
      new Vector3(stretch ** -0.5, stretch, stretch ** -0.5),
    );
    const side = Math.min(Math.ceil(this.canvas.clientWidth * devicePixelRatio), MOST_PIXELS);
    if (side > 0) this.#render(side, pose, this.#time, this.#model?.own?.drawn ? 1.2 : 1.08);
  }

  /**
   * @param {number} side in pixels
   * @param {Matrix4} pose
   * @param {number} time
   * @param {number} room how much wider than the toy the view is
   */
  #render(side, pose, time, room) {
    const [renderer, scene, camera] = [this.#renderer, this.#scene, this.#camera];
    if (this.canvas.width !== side) renderer.setSize(side, side, false);
    const { tier } = this.#stage;
    if (tier === "high") scene.environment ??= lightOfARoom(renderer);
    applyTier(scene, tier);
    this.#copies
      .begin()
      .place(pose, { time, gait: time && this.#gait })
      .end();
    const middle = this.#model?.box.getCenter(new Vector3()) ?? new Vector3();
    const distance = (room * (this.#model?.own?.radius ?? 1)) / Math.sin((FIELD_OF_VIEW / 360) * Math.PI);
    // Any further room is overhead, for a toy that jumps.
    middle.y += Math.max(0, room - 1.1) * (this.#model?.own?.radius ?? 1);
    camera.position.set(0, 0.12, 1).setLength(distance).add(middle);
    camera.lookAt(middle);
    renderer.render(scene, camera);
  }
}

/** @param {WebGLRenderer} renderer */
function lightOfARoom(renderer) {
  const [room, generator] = [new RoomEnvironment(), new PMREMGenerator(renderer)];
  const { texture } = generator.fromScene(room, 0.04, 0.1, 100, { size: 64 });
  for (const made of [room, generator]) made.dispose();
  return texture;
}
