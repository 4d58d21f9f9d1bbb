import { BufferAttribute, BufferGeometry, DataTexture, Group, LinearFilter, Vector3, Vector4 } from "three";
import { FIELD, MOST_TANKS } from "../../catalogue.js";
import { landscape } from "../sky/daylight.js";
import { fragmentShader, vertexShader } from "./ground-shader.js";

const { width, depth, columns, rows } = FIELD;
/** Below this the sea hides the bed, so none is drawn. */
const UNSEEN = { high: -11, low: -0.1, coarse: -0.1 };
/** Samples from one corner of the mesh to the next. */
const STEPS = { high: 1, low: 2, coarse: 4 };

const DETAILS = /** @type {const} */ (["high", "low", "coarse"]);

/** The island's surface. Low draws every other sample, and lights them all. */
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
  #geometries = { high: new BufferGeometry(), low: new BufferGeometry(), coarse: new BufferGeometry() };
  #mesh;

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
      geometry.setIndex(new BufferAttribute(new Uint16Array((width * depth * 6) / STEPS[detail] ** 2), 1));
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
    this.#mesh = landscape(this.#geometries, { vertexShader, fragmentShader, uniforms });
    this.add(this.#mesh);
  }

  /** @param {boolean} coarse whether Low may leave out still more corners */
  set coarse(coarse) {
    this.#mesh.userData.tiers.low.geometry = this.#geometries[coarse ? "coarse" : "low"];
  }

  /**
   * @param {import("../looks.js").Look} look
   * @param {Vector3} [vent] a volcano's mouth
   */
  dress({ beach, bare, summit }, vent) {
    this.#zones.set(beach, bare, summit * this.#heightMap.peak);
    this.#vent.set(0, 0, 0, 0);
    if (vent) this.#vent.set(vent.x, vent.y, vent.z, 1);
  }

  /** Call when the height map has changed. */
  refresh() {
    this.#survey.needsUpdate = this.#heights.needsUpdate = true;
    for (const detail of DETAILS) this.#weave(detail);
  }

  /** @param {typeof DETAILS[number]} detail */
  #weave(detail) {
    const { heights, sea } = this.#heightMap;
    const [geometry, step, unseen] = [this.#geometries[detail], STEPS[detail], sea + UNSEEN[detail]];
    const index = /** @type {BufferAttribute} */ (geometry.index);
    let count = 0;
    for (let row = 0; row < depth; row += step) {
      for (let near = row * columns; near < row * columns + width; near += step) {
        const far = near + step * columns;
        if (Math.max(heights[near], heights[near + step], heights[far], heights[far + step]) < unseen)
          continue;
        index.setXYZ(count, near, far, near + step).setXYZ(count + 3, near + step, far, far + step);
        count += 6;
      }
    }
    geometry.setDrawRange(0, count);
    index.needsUpdate = true;
  }
}
