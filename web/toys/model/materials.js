import {
  ClampToEdgeWrapping,
  Color,
  DoubleSide,
  FrontSide,
  LinearFilter,
  MeshBasicMaterial,
  MeshStandardMaterial,
  MirroredRepeatWrapping,
  NearestFilter,
  NoColorSpace,
  RepeatWrapping,
  SRGBColorSpace,
  Texture,
} from "three";
import { forBatch } from "../../kit/models/toy-material.js";
import { transformOf } from "../glb/read/paint.js";

/** @import { MaterialSpec, Mapping } from "../figure.js" */

/** @type {Record<number, import("three").Wrapping>} by glTF's numbers */
const WRAPS = { 33071: ClampToEdgeWrapping, 33648: MirroredRepeatWrapping };
/** As smooth as the sculpted heroes, whose highlight it then gets on Low too. */
const GLOSS = 0.3;
const NEAREST = 9728;
const COLOUR_MAPS = ["map", "emissiveMap"];

/** Makes a figure's materials and textures, and frees them. */
export class FigureMaterials {
  #images;
  /** @type {Map<string, Texture>} */
  #textures = new Map();
  /** @type {import("three").Material[]} */
  #materials = [];

  /** @param {Map<number, ImageBitmap>} images */
  constructor(images) {
    this.#images = images;
  }

  /** @param {MaterialSpec} look */
  materialsFor({ unlit, doubleSided, maps, transparent, depthWrite, alphaTest, emissive, ...finish }) {
    const textures = Object.fromEntries(
      Object.entries(maps).map(([name, mapping]) => [
        name,
        this.#texture(mapping, COLOUR_MAPS.includes(name)),
      ]),
    );
    const side = doubleSided ? DoubleSide : FrontSide;
    const common = { ...textures, side, transparent, depthWrite, alphaTest, vertexColors: true };
    const high = unlit
      ? new MeshBasicMaterial(common)
      : new MeshStandardMaterial({
          ...common,
          ...finish,
          emissive: new Color(...emissive),
          metalnessMap: textures.roughnessMap ?? null,
        });
    // Without tangents, three's normal maps run the other way up from glTF's.
    if (high instanceof MeshStandardMaterial) high.normalScale.y = -1;
    const materials = forBatch(high, !unlit && finish.roughness <= GLOSS ? { GLOSSY: "" } : {});
    this.#materials.push(materials.high, materials.low);
    return materials;
  }

  dispose() {
    for (const made of [...this.#materials, ...this.#textures.values()]) made.dispose();
  }

  /**
   * @param {Mapping} mapping
   * @param {boolean} coloured
   */
  #texture(mapping, coloured) {
    const { image, channel, sampler } = mapping;
    const key = JSON.stringify([mapping, coloured]);
    const texture = this.#textures.get(key) ?? new Texture(this.#images.get(image));
    this.#textures.set(key, texture);
    return Object.assign(texture, {
      channel,
      matrix: transformOf(mapping),
      matrixAutoUpdate: false,
      flipY: false,
      colorSpace: coloured ? SRGBColorSpace : NoColorSpace,
      wrapS: WRAPS[Number(sampler.wrapS)] ?? RepeatWrapping,
      wrapT: WRAPS[Number(sampler.wrapT)] ?? RepeatWrapping,
      magFilter: sampler.magFilter === NEAREST ? NearestFilter : LinearFilter,
      needsUpdate: true,
    });
  }
}
