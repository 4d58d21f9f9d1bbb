import {
  BufferAttribute,
  BufferGeometry,
  DataTexture,
  DoubleSide,
  Group,
  LinearFilter,
  Mesh,
  Vector3,
  Vector4,
} from "three";
import { FIELD, MOST_TANKS } from "../../catalogue.js";
import { landscape, landscapeMaterial } from "../sky/daylight.js";
import { GroundPicture } from "./ground-picture.js";
import { fragmentShader, lookUpShader, vertexShader } from "./ground-shader.js";
import { weaveCoarse, weaveFine } from "./weave.js";

const { width, depth, columns, rows } = FIELD;
/** Below this the sea hides the bed, so none is drawn. */
const UNSEEN = { high: -11, low: -0.1 };
const WEAVES = { high: weaveFine, low: weaveCoarse };
/** The most corners that a square metre has. */
const CORNERS = { high: 6, low: 1.5 };

const DETAILS = /** @type {const} */ (["high", "low"]);

/** The island's surface. Low leaves out the samples that it can, and lights them all. */
export class Ground extends Group {
  /** Where the tanks cast their soft shadows. */
  hulls = Array.from({ length: MOST_TANKS }, () => new Vector4());
  hullCount = { value: 0 };
  /** The level that the sea rises to next. */
  tideLine = { value: 0 };

  #zones = new Vector3();
  #vent = new Vector4();
  #heightMap;
  #survey;
  #heights;
  #geometries = { high: new BufferGeometry(), low: new BufferGeometry() };
  #mesh;
  #pictured;

  /**
   * @param {import("./height-map.js").HeightMap} heightMap
   * @param {import("./shadow-map.js").ShadowMap} shade
   */
  constructor(heightMap, shade) {
    super();
    this.#heightMap = heightMap;
    this.#survey = new DataTexture(heightMap.survey, columns, rows);
    this.#survey.magFilter = this.#survey.minFilter = LinearFilter;
    this.#heights = new BufferAttribute(heightMap.heights, 1);
    const places = new BufferAttribute(new Float32Array(columns * rows * 3), 3);
    for (let at = 0; at < places.count; at++) {
      places.setXYZ(at, (at % columns) - width / 2, 0, Math.floor(at / columns) - depth / 2);
    }
    for (const detail of DETAILS) {
      const geometry = this.#geometries[detail];
      geometry.setAttribute("position", places).setAttribute("height", this.#heights);
      geometry.setIndex(new BufferAttribute(new Uint16Array(width * depth * CORNERS[detail]), 1));
    }
    const uniforms = {
      survey: { value: this.#survey },
      shade: { value: shade.texture },
      toShade: { value: shade.matrix },
      hulls: { value: this.hulls },
      hullCount: this.hullCount,
      zones: { value: this.#zones },
      vent: { value: this.#vent },
      tideLine: this.tideLine,
    };
    const shader = { vertexShader, fragmentShader, uniforms };
    const { low } = this.#geometries;
    const fromAbove = { ...shader, defines: { PICTURE: "" }, side: DoubleSide };
    this.picture = new GroundPicture(low, landscapeMaterial("low", fromAbove));
    this.#mesh = landscape(this.#geometries, shader);
    const lookUp = {
      vertexShader,
      fragmentShader: lookUpShader,
      uniforms: { ...uniforms, picture: { value: this.picture.texture } },
    };
    // Without a GPU the tide's stripes would cost as much where there are none.
    this.#pictured = [false, true].map((RISING) =>
      Object.assign(new Mesh(low, landscapeMaterial("low", { ...lookUp, defines: { RISING } })), {
        frustumCulled: false,
      }),
    );
    this.add(this.#mesh, ...this.#pictured);
  }

  /** @param {boolean} pictured whether its paint is looked up in its picture */
  set pictured(pictured) {
    const rising = this.tideLine.value > this.#heightMap.sea;
    this.#pictured[0].visible = pictured && !rising;
    this.#pictured[1].visible = pictured && rising;
    this.#mesh.visible = !pictured;
  }

  /**
   * @param {import("../looks.js").Look} look
   * @param {Vector3} [vent] a volcano's mouth
   */
  dress({ beach, bare, summit }, vent) {
    this.#zones.set(beach, bare, summit * this.#heightMap.peak);
    this.picture.discard();
    this.#vent.set(0, 0, 0, 0);
    if (vent) this.#vent.set(vent.x, vent.y, vent.z, 1);
  }

  /** Call when the height map has changed. */
  refresh() {
    this.#survey.needsUpdate = this.#heights.needsUpdate = true;
    this.#weave("high");
    this.picture.follow(this.#heightMap.survey, this.#weave("low"));
  }

  /** @param {typeof DETAILS[number]} detail */
  #weave(detail) {
    const { heights, sea } = this.#heightMap;
    const geometry = this.#geometries[detail];
    const index = /** @type {BufferAttribute} */ (geometry.index);
    const starts = WEAVES[detail](index, heights, sea + UNSEEN[detail]);
    geometry.setDrawRange(0, starts[depth]);
    index.needsUpdate = true;
    return starts;
  }
}
