// Writes a converted model as glTF, with the materials and textures that it uses and no others.
import { Box3 } from "three";
import { ktx2Size } from "../../web/toys/glb/read/images.js";
import { imageOf, metalRough } from "../../web/toys/glb/read/paint.js";
import { decodeKtx2 } from "./decoders.js";
import { sourceMaterial } from "./repack.js";

/** @import { Matrix4 } from "three" */
/** @import { Gltf } from "../../web/toys/glb/read/container.js" */

const KEPT = [
  "normalTexture",
  "occlusionTexture",
  "emissiveTexture",
  "emissiveFactor",
  "alphaMode",
  "alphaCutoff",
  "doubleSided",
];
const RIGGED = ["nodes", "meshes", "skins", "animations", "accessors", "bufferViews"];
const ATTRIBUTES = {
  position: "POSITION",
  normal: "NORMAL",
  color: "COLOR_0",
  uv: "TEXCOORD_0",
  uv1: "TEXCOORD_1",
};
const [UINT, FLOAT] = [5125, 5126];

export class Writer {
  #source;
  /** @type {Gltf} */
  #json = { asset: { version: "2.0", generator: "Playbench workshop" }, scene: 0 };
  /** @type {Map<string, number>} */
  #copies = new Map();

  /** @param {ReturnType<typeof import("../../web/toys/glb/read/open.js").openGlb>} source */
  constructor(source) {
    this.#source = source;
  }

  /**
   * @param {string} name
   * @param {import("../../web/toys/glb/geometry/flatten.js").Piece[]} pieces
   * @param {Matrix4} matrix
   */
  addScene(name, pieces, matrix) {
    const primitives = pieces.map(({ geometry, material }) => {
      const { attributes, index } = geometry.applyMatrix4(matrix);
      const { min, max } = new Box3().setFromArray(attributes.position.array);
      // The game draws one without colours of its own more cheaply.
      if (attributes.color.array.every((value) => value === 1)) delete attributes.color;
      const columns = Object.entries(ATTRIBUTES).flatMap(([ours, theirs]) => {
        if (!attributes[ours]) return [];
        const { array, count, itemSize } = attributes[ours];
        const limits = ours === "position" && { min: min.toArray(), max: max.toArray() };
        return [
          [theirs, this.#accessor(array, { componentType: FLOAT, count, type: `VEC${itemSize}`, ...limits })],
        ];
      });
      const corners = Uint32Array.from(index?.array ?? []);
      return {
        attributes: Object.fromEntries(columns),
        indices: this.#accessor(corners, { componentType: UINT, count: corners.length, type: "SCALAR" }),
        material: this.#copy("materials", material),
      };
    });
    this.#add("scenes", {
      name,
      nodes: [this.#add("nodes", { name, mesh: this.#add("meshes", { primitives }) })],
    });
  }

  /**
   * In place of scenes of pieces: a model as it was repacked, with its skins and clips.
   * @param {import("./repack.js").Glb} plain
   * @param {Matrix4} matrix
   */
  addRigged({ json, buffers }, matrix) {
    for (const kind of RIGGED) this.#json[kind] = json[kind];
    this.#buffer(buffers[0]);
    for (const primitive of json.meshes.flatMap((/** @type {Gltf} */ mesh) => mesh.primitives))
      primitive.material = this.#copy("materials", sourceMaterial(json, primitive.material));
    const root = this.#add("nodes", { matrix: matrix.toArray(), children: json.scenes[0].nodes });
    this.#add("scenes", { name: "close", nodes: [root] });
  }

  /** The images are apart, in base64, to be scaled down: as they came, or as RGBA of a `size`. */
  async finish() {
    const { images: used = [], ...gltf } = this.#json;
    const images = [];
    for (const { bytes } of used) {
      const decoded = ktx2Size(bytes) && (await decodeKtx2(bytes));
      const data = Buffer.from(decoded ? decoded.pixels : bytes).toString("base64");
      images.push({ data, size: decoded ? [decoded.width, decoded.height] : null });
    }
    return { gltf, images };
  }

  /** @type {(kind: string, entry: Gltf) => number} */
  #add = (kind, entry) => {
    this.#json[kind] ??= [];
    return this.#json[kind].push(entry) - 1;
  };

  /** @param {ArrayBufferLike} bytes */
  #buffer(bytes) {
    const uri = `data:application/octet-stream;base64,${Buffer.from(bytes).toString("base64")}`;
    return this.#add("buffers", { byteLength: bytes.byteLength, uri });
  }

  /**
   * @param {ArrayBufferView} values
   * @param {Gltf} entry
   */
  #accessor({ buffer, byteLength }, entry) {
    const bufferView = this.#add("bufferViews", { buffer: this.#buffer(buffer), byteLength });
    return this.#add("accessors", { bufferView, ...entry });
  }

  /**
   * Each of the source's entries is copied once, when something first uses it.
   * @param {"materials" | "textures" | "samplers" | "images"} kind
   * @returns {number}
   */
  #copy(kind, index = -1) {
    const key = `${kind} ${index}`;
    const entry = this.#source.json[kind]?.[index] ?? {};
    const copied = {
      materials: () => this.#material(entry),
      textures: () => ({
        source: this.#copy("images", imageOf(entry)),
        sampler: this.#copy("samplers", entry.sampler),
      }),
      samplers: () => entry,
      images: () => this.#source.images.find((image) => image.index === index),
    }[kind];
    const copy = this.#copies.get(key) ?? this.#add(kind, copied());
    this.#copies.set(key, copy);
    return copy;
  }

  /**
   * Metal and roughness alone, which is all that the games draw.
   * @param {Gltf} material
   */
  #material(material) {
    const kept = Object.fromEntries(KEPT.map((key) => [key, material[key]]));
    const plain = JSON.stringify({ pbrMetallicRoughness: metalRough(material), ...kept });
    const isRead = (/** @type {number} */ texture) =>
      this.#source.images.some(({ index }) => index === imageOf(this.#source.json.textures[texture]));
    return JSON.parse(plain, (key, value) => {
      if (!key.endsWith("Texture")) return value;
      // An unlit material's other maps are never read.
      return isRead(value.index) ? { ...value, index: this.#copy("textures", value.index) } : undefined;
    });
  }
}
