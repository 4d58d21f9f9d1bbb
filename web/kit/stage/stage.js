import { ACESFilmicToneMapping, PMREMGenerator, Vector2, WebGLRenderer } from "three";
import { RoomEnvironment } from "three/addons/environments/RoomEnvironment.js";
import { settings } from "../settings/settings.js";
import { refuseWithout } from "../ui/fault.js";
import { notice } from "../ui/notice.js";
import { copyPicture } from "./copy-picture.js";
import { Finishing } from "./finishing.js";
import { cheapenGamma } from "./gamma.js";
import { Governor } from "./governor.js";
import { halfFloatSupport } from "./half-float.js";
import { applyTier } from "./tiers.js";

/** @import { Camera, Scene, WebGLRenderTarget } from "three" */

const PHONE_PIXEL_RATIO = 1.5;
const SOFTWARE_RENDERERS = /SwiftShader|llvmpipe|Basic Render/;
const SHADOW_SECONDS = 1 / 30;

/**
 * The canvas that a 3D game draws on, at the quality that the device can keep up.
 * It fires `redraw` when even a paused game should draw again, `stale` when pictures kept from it no longer fit,
 * and `lost` and `restored` as the GPU goes and comes.
 */
export class Stage extends EventTarget {
  /** Set in a dense wave, which even High then draws at a pixel ratio of 1. */
  crowded = false;
  /** The canvas in CSS pixels. */
  size = new Vector2();

  #governor = new Governor();
  #finishing;
  /** @type {WebGLRenderTarget | undefined} */
  #environment;
  #sinceShadows = Infinity;
  #phone = matchMedia("(pointer: coarse)");
  #resized = true;
  #quality = "";

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./finishing.js").Bloom} bloom
   */
  constructor(canvas, bloom) {
    super();
    const context = canvas.getContext("webgl2", { antialias: false, powerPreference: "high-performance" });
    if (!context) refuseWithout("WebGL 2");
    cheapenGamma();
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.toneMapping = ACESFilmicToneMapping;
    this.renderer.shadowMap.enabled = true;
    this.renderer.shadowMap.autoUpdate = false;
    this.#finishing = new Finishing(bloom);
    this.#adaptTo(context);

    const stale = () => {
      for (const type of ["stale", "redraw"]) this.dispatchEvent(new Event(type));
    };
    const measure = () => {
      this.size.set(canvas.clientWidth || 1, canvas.clientHeight || 1);
      this.#resized = true;
      stale();
    };
    measure();
    new ResizeObserver(measure).observe(canvas);
    // A zoom or another monitor can change the pixel ratio alone.
    addEventListener("resize", measure);
    settings.watch(({ quality }) => {
      if (this.#governor.allow(quality)) stale();
      if (quality !== this.#quality && quality === "high" && !this.#governor.canDrawHigh)
        notice("noHighQuality");
      this.#quality = quality;
    });
    canvas.addEventListener("webglcontextlost", () => {
      notice("graphicsLost");
      this.dispatchEvent(new Event("lost"));
    });
    canvas.addEventListener("webglcontextrestored", () => {
      // It lived only on the GPU.
      this.#environment = undefined;
      this.#adaptTo(context);
      this.dispatchEvent(new Event("restored"));
      stale();
    });
  }

  get softwareOnly() {
    return this.#governor.softwareOnly;
  }

  /** The tiers that it may come to draw at, unless the player chooses another. */
  get tiers() {
    return this.#governor.tiers;
  }

  get tier() {
    return this.#governor.step.tier;
  }

  /**
   * @param {Scene} scene
   * @param {Camera} camera
   * @param {number} seconds since the last frame, or 0 for a still one
   */
  render(scene, camera, seconds) {
    const { renderer } = this;
    if (seconds > 0) this.#governor.watch(seconds);
    this.#fitCanvas();
    this.#dress(scene, this.tier);
    this.#sinceShadows += seconds || Infinity;
    renderer.shadowMap.needsUpdate = this.tier === "high" && this.#sinceShadows > SHADOW_SECONDS * 0.99;
    if (renderer.shadowMap.needsUpdate) this.#sinceShadows = 0;
    renderer.render(scene, camera);
    if (this.tier === "high") this.#finishing.present(renderer);
  }

  /**
   * Compiles a scene's shaders now, so that neither a first effect nor Auto stalls the play.
   * @param {Scene} scene
   * @param {Camera} camera
   */
  warm(scene, camera) {
    for (const tier of this.tiers) {
      this.#dress(scene, tier);
      applyTier(scene, tier, true);
      this.renderer.compile(scene, camera);
    }
  }

  /**
   * Draws a small picture with a clear background. It borrows a corner of the canvas, so render after it.
   * @param {Scene} scene
   * @param {Camera} camera
   * @param {HTMLCanvasElement} picture square
   */
  photograph(scene, camera, picture) {
    const { renderer } = this;
    this.#fitCanvas();
    this.#dress(scene, this.tier);
    const { width, height } = renderer.domElement;
    const side = Math.min(2 * picture.width, width, height);
    renderer.setRenderTarget(null);
    renderer.setViewport(0, 0, side / renderer.getPixelRatio(), side / renderer.getPixelRatio());
    renderer.setClearAlpha(0);
    renderer.render(scene, camera);
    copyPicture(renderer.domElement, picture, side);
    renderer.setClearAlpha(1);
    renderer.setViewport(0, 0, this.size.x, this.size.y);
  }

  /**
   * The same between frames, and as sharp on a small screen as on a large one.
   * @param {Scene} scene
   * @param {Camera} camera
   * @param {HTMLCanvasElement} picture square
   */
  photographLarge(scene, camera, picture) {
    this.#fitCanvas();
    const { renderer } = this;
    const side = 2 * picture.width;
    const cramped = side > Math.min(renderer.domElement.width, renderer.domElement.height);
    if (cramped) renderer.setSize(side / renderer.getPixelRatio(), side / renderer.getPixelRatio(), false);
    this.photograph(scene, camera, picture);
    this.#resized = cramped;
    this.dispatchEvent(new Event("redraw"));
  }

  /**
   * @param {Scene} scene
   * @param {"high" | "low"} tier
   */
  #dress(scene, tier) {
    if (tier === "high") {
      this.#environment ??= this.#bakeEnvironment();
      scene.environment = this.#environment.texture;
    }
    applyTier(scene, tier);
    this.renderer.setRenderTarget(tier === "high" ? this.#finishing.target : null);
  }

  /** @param {WebGL2RenderingContext} context which may be on another GPU once it has been restored */
  #adaptTo(context) {
    const driver =
      context.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER;
    const { drawable, samples } = halfFloatSupport(context);
    this.#governor.softwareOnly = SOFTWARE_RENDERERS.test(context.getParameter(driver));
    document.documentElement.classList.toggle("no-gpu", this.softwareOnly);
    this.#governor.canDrawHigh = drawable;
    this.#governor.allow(settings.data.quality);
    this.#finishing.target.samples = samples;
    leadWithFirstVertex(context);
  }

  #bakeEnvironment() {
    const room = new RoomEnvironment();
    const generator = new PMREMGenerator(this.renderer);
    const baked = generator.fromScene(room, 0.04);
    generator.dispose();
    room.dispose();
    return baked;
  }

  #fitCanvas() {
    const { renderer, size } = this;
    const most = this.crowded ? 1 : this.#phone.matches ? PHONE_PIXEL_RATIO : Infinity;
    const ratio = Math.min(devicePixelRatio, most, this.#governor.step.ratio);
    if (!this.#resized && ratio === renderer.getPixelRatio()) return;
    this.#resized = false;
    renderer.setDrawingBufferSize(size.x, size.y, ratio);
    this.#finishing.resize(renderer.getDrawingBufferSize(new Vector2()));
  }
}

/**
 * Metal and Direct3D take a `flat` varying from a triangle's first corner, and only slowly imitate WebGL's last.
 * Ours are the same at every corner.
 * @param {WebGL2RenderingContext} context
 */
function leadWithFirstVertex(context) {
  const choice = context.getExtension("WEBGL_provoking_vertex");
  choice?.provokingVertexWEBGL(choice.FIRST_VERTEX_CONVENTION_WEBGL);
}
