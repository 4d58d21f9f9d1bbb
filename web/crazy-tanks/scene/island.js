import { Color, DirectionalLight, Fog, HemisphereLight, Line3, MathUtils, Scene, Vector3 } from "three";
import { applyTier } from "../../kit/stage/tiers.js";
import { Backdrop } from "./land/backdrop.js";
import { grainTexture } from "./land/grain.js";
import { Ground } from "./land/ground.js";
import { HeightMap } from "./land/height-map.js";
import { Scenery } from "./land/scenery.js";
import { ShadowMap, viewFromSun } from "./land/shadow-map.js";
import { LOOKS, slotsOf } from "./looks.js";
import { Mirror } from "./sea/mirror.js";
import { Sea } from "./sea/sea.js";
import { colours, HORIZON, mixColours, weather } from "./sky/daylight.js";
import { sky } from "./sky/sky.js";
import { above } from "./space.js";

/** What is on this layer is seen by the player, and not by the sea. */
export const UNREFLECTED = 1;
const LINE_METRES_A_SECOND = 6;
/** The smoke over a volcano, as a ball. */
const PLUME = { height: 13, radius: 10 };
const DUSK_A_SECOND = 0.9;
/** A volley's blasts share one drawing of Low's shadows, if they come within this many seconds. */
const SHADE_SECONDS = 0.7;

/** Land, sea, sky and their light. */
export class Island extends Scene {
  heightMap = new HeightMap();
  #shade = new ShadowMap();
  #mirror = new Mirror();
  #grain = grainTexture();
  sea = new Sea(this.#mirror, this.#grain);
  #fog = new Fog(HORIZON);
  ground = new Ground(this.heightMap, this.#shade);
  /** @type {Vector3 | undefined} where smoke rises */
  vent;
  #look = LOOKS.ridge;
  #flooded = false;
  #shadeAge = 0;
  #depths = new Color();
  #modelSlots;
  #stage;

  /**
   * @param {import("../../kit/stage/stage.js").Stage} stage
   * @param {import("../../kit/models/model-slots.js").ModelSlots} modelSlots
   */
  constructor(stage, modelSlots) {
    super();
    this.#stage = stage;
    this.#modelSlots = modelSlots;
    weather.grain.value = this.#grain;
    this.scenery = new Scenery(modelSlots);
    Object.assign(this, { background: this.#depths, fog: this.#fog, environmentIntensity: 0.22 });
    const sun = new DirectionalLight("#fff2d8", 2.5);
    sun.castShadow = true;
    sun.position.copy(viewFromSun(sun.shadow.camera).position);
    Object.assign(sun.shadow, { normalBias: 0.25, bias: -0.0004, radius: 1.6 }).mapSize.setScalar(2048);
    const skylight = new HemisphereLight("#c4e6ff", "#e8d6a0", 0.6);
    this.backdrop = new Backdrop(modelSlots, this.sea);
    this.add(this.ground, this.sea, this.scenery, this.backdrop, sky(), sun, skylight);

    const reshade = () => {
      this.scenery.changed = true;
    };
    modelSlots.addEventListener("change", reshade);
    stage.addEventListener("stale", reshade);
    stage.addEventListener("restored", () => this.ground.picture.discard());
    const { surface } = this.sea;
    surface.layers.set(UNREFLECTED);
    // By now the stage has dressed the scene and drawn its shadows.
    surface.onBeforeRender = (_renderer, _scene, camera) => {
      if (stage.tier === "high")
        this.#mirror.draw(
          stage,
          this,
          /** @type {import("./camera/camera.js").Camera} */ (camera),
          this.heightMap.sea,
        );
    };
  }

  /**
   * Call once the height map is a new island's.
   * @param {string} kind
   * @param {Vector3} [vent] a volcano's mouth
   */
  dress(kind, vent) {
    this.vent = vent;
    this.#look = this.scenery.look = LOOKS[kind];
    // Nothing waits for these: they spring up when they come.
    this.#modelSlots.load(slotsOf(this.#look));
    this.ground.dress(this.#look, vent);
    this.backdrop.dress(this.#look);
    this.#light(weather.dusk.value);
  }

  /**
   * The sea is there at once. Its next line and the light glide to theirs, unless `seconds` is Infinity.
   * @param {{sea: number, nextSea: number, day: number}} tide
   * @param {number} seconds
   */
  flood({ sea, nextSea, day }, seconds) {
    /** @type {(from: number, to: number, rate: number) => number} */
    const towards = (from, to, rate) => from + MathUtils.clamp(to - from, -rate * seconds, rate * seconds);
    const { tideLine } = this.ground;
    tideLine.value =
      nextSea > sea ? towards(Math.max(sea, tideLine.value), nextSea, LINE_METRES_A_SECOND) : sea;
    if (day !== weather.dusk.value) this.#light(towards(weather.dusk.value, day, DUSK_A_SECOND));
    if (sea === this.heightMap.sea) return;
    this.heightMap.sea = weather.seaLevel.value = sea;
    this.#flooded = true;
    this.ground.picture.fade();
  }

  save() {
    return { heightMap: this.heightMap.save(), scenery: this.scenery.save() };
  }

  /** @param {ReturnType<Island["save"]>} saved */
  restore({ heightMap, scenery }) {
    this.heightMap.restore(heightMap);
    this.scenery.restore(scenery);
  }

  /** @param {number} dusk */
  #light(dusk) {
    mixColours(this.#look, dusk);
    this.#fog.color.copy(colours.horizon.value).convertSRGBToLinear();
    this.#depths.copy(colours.deepSea.value).convertSRGBToLinear();
  }

  /**
   * @param {Vector3} point
   * @param {Vector3} eye
   */
  hides(point, eye) {
    const plume = this.vent && above(this.vent, PLUME.height);
    if (
      plume &&
      new Line3(point, eye).closestPointToPoint(plume, true, new Vector3()).distanceTo(plume) < PLUME.radius
    )
      return true;
    return this.heightMap.hides(point, eye) || this.scenery.hides(point, eye);
  }

  /** @param {number} seconds */
  update(seconds) {
    weather.time.value += seconds;
    this.sea.update(seconds);
    if (!this.heightMap.update(seconds) && !this.#flooded) return;
    this.#flooded = false;
    this.ground.refresh();
    this.sea.sound(this.heightMap, this.#stage.renderer);
  }

  /**
   * @param {import("./camera/camera.js").Camera} camera
   * @param {import("../../kit/models/lod-batch.js").Sight} sight
   * @param {number} seconds
   * @param {boolean} pictured whether the ground's paint is looked up in its picture, which only Low may do
   */
  render(camera, sight, seconds, pictured) {
    const stage = this.#stage;
    const { x: near, y: far } = weather.haze.value.set(camera.distance * 0.9, camera.distance + 1300);
    Object.assign(this.#fog, { near, far });
    if (stage.tier === "low") this.#reshade(sight, seconds);
    else Object.assign(this.scenery, { changed: true, disturbed: [] });
    this.scenery.draw(sight);
    this.backdrop.draw(sight);
    this.ground.pictured = pictured;
    if (pictured) this.ground.picture.paint(stage.renderer, seconds === 0);
    stage.render(this, camera, seconds);
  }

  /**
   * @param {import("../../kit/models/lod-batch.js").Sight} sight
   * @param {number} seconds
   */
  #reshade(sight, seconds) {
    const { scenery } = this;
    const { picture } = this.ground;
    if (scenery.disturbed.length > 0) this.#shadeAge += seconds || Infinity;
    if (!scenery.changed && this.#shadeAge < SHADE_SECONDS) return;
    scenery.drawStanding(sight);
    applyTier(scenery, "low");
    this.#shade.draw(this.#stage.renderer, scenery);
    if (scenery.changed) picture.fade();
    for (const box of scenery.disturbed.splice(0)) picture.fade(box);
    scenery.changed = false;
    this.#shadeAge = 0;
  }
}
