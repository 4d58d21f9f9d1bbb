// GLB files of the kinds that people export, made from nothing.
import { pack } from "gltfpack";
import { BoxGeometry, IcosahedronGeometry } from "three";
import { mergeGeometries, mergeVertices } from "three/addons/utils/BufferGeometryUtils.js";

export const [RED, GREEN, BLUE] = [
  [1, 0, 0, 1],
  [0, 1, 0, 1],
  [0, 0, 1, 1],
];
const TYPES = { 1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4" };
const COMPONENTS = { Float32Array: 5126, Uint32Array: 5125, Uint8Array: 5121 };

export class Export {
  json = { asset: { version: "2.0" }, scenes: [{ nodes: [] }] };
  binary = Buffer.alloc(0);

  add(kind, entry) {
    this.json[kind] ??= [];
    return this.json[kind].push(entry) - 1;
  }

  /** Changes the JSON, and gives the export again. */
  edit(change) {
    change(this.json, this);
    return this;
  }

  require(extension) {
    for (const list of ["extensionsUsed", "extensionsRequired"]) this.add(list, extension);
    return this;
  }

  view(bytes) {
    const view = this.add("bufferViews", {
      buffer: 0,
      byteOffset: this.binary.length,
      byteLength: bytes.length,
    });
    this.binary = Buffer.concat([this.binary, bytes, Buffer.alloc(-bytes.length & 3)]);
    return view;
  }

  accessor(values, width, Kind = Float32Array) {
    const array = Kind.from(values);
    const limit = (choose) =>
      Array.from({ length: width }, (_, part) =>
        array.reduce((best, value, at) => (at % width === part ? choose(best, value) : best), array[part]),
      );
    const shape = { componentType: COMPONENTS[Kind.name], count: array.length / width, type: TYPES[width] };
    return this.add("accessors", {
      bufferView: this.view(Buffer.from(array.buffer)),
      ...shape,
      min: limit(Math.min),
      max: limit(Math.max),
    });
  }

  /** `image` is its bytes, or an address. */
  texture(image) {
    const where =
      typeof image === "string" ? { uri: image } : { bufferView: this.view(image), mimeType: "image/png" };
    return { index: this.add("textures", { source: this.add("images", where) }) };
  }

  /** Adds a node that holds a shape, in a colour or a texture. */
  show({ attributes, index }, paint = RED, node = {}, more = {}) {
    const pbr = Array.isArray(paint) ? { baseColorFactor: paint } : { baseColorTexture: paint };
    const columns = { POSITION: attributes.position, NORMAL: attributes.normal, TEXCOORD_0: attributes.uv };
    const accessors = Object.entries(columns).map(([name, { array, itemSize }]) => [
      name,
      this.accessor(array, itemSize),
    ]);
    const primitive = {
      attributes: { ...Object.fromEntries(accessors), ...more },
      indices: this.accessor(index.array, 1, Uint32Array),
      material: this.add("materials", { pbrMetallicRoughness: pbr }),
    };
    this.json.scenes[0].nodes.push(
      this.add("nodes", { mesh: this.add("meshes", { primitives: [primitive] }), ...node }),
    );
    return this;
  }

  get primitive() {
    return this.json.meshes.at(-1).primitives[0];
  }

  get bytes() {
    const buffers = this.binary.length ? { buffers: [{ byteLength: this.binary.length }] } : {};
    const json = JSON.stringify({ ...buffers, ...this.json });
    const text = Buffer.from(json + " ".repeat(-json.length & 3));
    const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
    const chunks = Buffer.concat([
      words(text.length),
      Buffer.from("JSON"),
      text,
      words(this.binary.length),
      Buffer.from("BIN\0"),
      this.binary,
    ]);
    return Buffer.concat([Buffer.from("glTF"), words(2, 12 + chunks.length), chunks]);
  }
}

/** An export or bytes, as the importer takes them. */
export const bufferOf = (file) => Uint8Array.from(file.bytes ?? file).buffer;

export const ball = (radius = 1, at = [0, 0, 0], detail = 3) =>
  mergeVertices(new IcosahedronGeometry(1, detail))
    .scale(radius, radius, radius)
    .translate(...at);
export const box = (...sides) => new BoxGeometry(...sides);
export const joined = (...shapes) => mergeGeometries(shapes);
export const plain = (colour = RED, shape = ball(), node = {}) => new Export().show(shape, colour, node);
export const textured = (...images) =>
  images.reduce((file, image) => file.show(ball(), file.texture(image)), new Export());
export const dataUri = (bytes) => `data:application/octet-stream;base64,${bytes.toString("base64")}`;

/** Enough to be measured, and nothing to decode. */
export function pngHeader(side) {
  const header = Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0\0\0\0\0\x08\x02\0\0\0\0\0\0\0", "latin1");
  for (const at of [16, 20]) header.writeUInt32BE(side, at);
  return header;
}

/** Compressed and quantised. */
export async function meshopt({ bytes }) {
  let packed;
  await pack(["-i", "in.glb", "-o", "out.glb", "-cc"], {
    read: () => bytes,
    write: (_, data) => (packed = data.slice()),
  });
  return packed;
}

/**
 * Two balls, the upper on a joint of its own. Only the skin brings them to their size and place.
 * `clips` gives, by name, where the upper joint is at 0, 1 and 2 seconds.
 */
export function skinned(colour = RED, clips = {}) {
  const [file, shape] = [new Export(), joined(ball(100, [900, 0, 0]), ball(100, [900, 150, 0]))];
  const { count } = shape.attributes.position;
  file.show(
    shape,
    colour,
    { skin: 0 },
    tiedTo(file, count, (vertex) => Number(vertex >= count / 2)),
  );
  file.json.scenes[0].nodes.push(file.add("nodes", { children: [2] }));
  file.add("nodes", { translation: [0, 1.5, 0] });
  const unbind = [0, 1.5].flatMap((height) => [
    0.01,
    0,
    0,
    0,
    0,
    0.01,
    0,
    0,
    0,
    0,
    0.01,
    0,
    -9,
    -height,
    0,
    1,
  ]);
  file.add("skins", { joints: [1, 2], inverseBindMatrices: file.accessor(unbind, 16) });
  for (const [name, places] of Object.entries(clips)) {
    const samplers = [{ input: file.accessor([0, 1, 2], 1), output: file.accessor(places.flat(), 3) }];
    file.add("animations", {
      name,
      samplers,
      channels: [{ sampler: 0, target: { node: 2, path: "translation" } }],
    });
  }
  return file;
}

export function tiedTo(file, count, jointOf) {
  const each = (row) => Array.from({ length: count }, (_, vertex) => [row(vertex), 0, 0, 0]).flat();
  return {
    JOINTS_0: file.accessor(each(jointOf), 4, Uint8Array),
    WEIGHTS_0: file.accessor(
      each(() => 1),
      4,
    ),
  };
}

export const instanced = (places, shape = ball()) =>
  plain(RED, shape)
    .require("EXT_mesh_gpu_instancing")
    .edit(({ nodes }, file) => {
      nodes[0].extensions = {
        EXT_mesh_gpu_instancing: { attributes: { TRANSLATION: file.accessor(places.flat(), 3) } },
      };
    });
