import { imageDimensionsFromData } from "image-dimensions";
import { FileRefusal, LIMITS, orOffline } from "../../refusal.js";
import { embedded } from "./container.js";

/** @import { Gltf } from "./container.js" */

/** @typedef {{index: number, bytes: ArrayBuffer, width: number, height: number}} Encoded */

/** This many images may have a budget's full side. More than that share the same memory. */
const FULL_SIZE_IMAGES = 4;

/**
 * The images that are drawn, measured by their headers.
 * @param {Gltf} json
 * @param {ArrayBuffer[]} buffers
 * @param {import("./paint.js").Paint[]} paints
 */
export function findImages({ images, bufferViews }, buffers, paints) {
  /** @type {Encoded[]} */
  const found = [];
  let pixels = 0;
  const used = paints.flatMap(({ look }) => Object.values(look.maps).map(({ image }) => image));
  for (const index of new Set(used)) {
    const { uri, bufferView } = images?.[index] ?? {};
    const { buffer, byteOffset = 0, byteLength } = bufferViews?.[bufferView] ?? {};
    const bytes = uri ? embedded(uri) : buffers[buffer]?.slice(byteOffset, byteOffset + byteLength);
    const size = bytes && (ktx2Size(bytes) ?? imageDimensionsFromData(new Uint8Array(bytes)));
    if (!size?.width || !size.height) throw new FileRefusal("texture");
    const { width, height } = size;
    if (width * height > LIMITS.imagePixels) {
      throw new FileRefusal("imagePixels", { width, height, most: Math.sqrt(LIMITS.imagePixels) });
    }
    pixels += width * height;
    if (pixels > LIMITS.pixels) throw new FileRefusal("pixels", { most: LIMITS.pixels });
    found.push({ index, bytes, width, height });
  }
  return found;
}

/**
 * One at a time, since a single one can take 256 MB before it is scaled down.
 * @param {Encoded[]} images
 * @param {number} side
 */
export async function decodeImages(images, side) {
  const longest = side * Math.min(1, Math.sqrt(FULL_SIZE_IMAGES / images.length));
  const transcoder = images.some(({ bytes }) => ktx2Size(bytes)) ? await basis() : undefined;
  /** @type {Map<number, ImageBitmap>} */
  const bitmaps = new Map();
  try {
    for (const { index, bytes, width, height } of images) {
      const ratio = Math.min(1, longest / Math.max(width, height));
      const source = transcoder && ktx2Size(bytes) ? await transcode(transcoder, bytes) : new Blob([bytes]);
      const bitmap = await createImageBitmap(source, {
        resizeWidth: Math.ceil(width * ratio),
        resizeHeight: Math.ceil(height * ratio),
        resizeQuality: "medium",
        premultiplyAlpha: "none",
        colorSpaceConversion: "none",
      });
      bitmaps.set(index, bitmap);
    }
  } catch {
    throw new FileRefusal("texture");
  }
  return bitmaps;
}

/** @param {ArrayBuffer} bytes */
export function ktx2Size(bytes) {
  if (bytes.byteLength < 36 || new TextDecoder().decode(bytes.slice(1, 7)) !== "KTX 20") return undefined;
  const [width, height, , layers, faces] = new Uint32Array(bytes.slice(20, 40));
  return { width, height: height * (layers || 1) * faces };
}

async function basis() {
  try {
    // The transcoder writes functions as it starts. Where a host forbids that, it would never answer.
    new Function("");
  } catch {
    throw new FileRefusal("blocked");
  }
  const { KTX2Loader } = await orOffline(import("three/addons/loaders/KTX2Loader.js"));
  // Told of no GPU format, it gives plain pixels, which can be scaled down.
  const loader = Object.assign(new KTX2Loader().setWorkerLimit(1), { workerConfig: {} });
  await orOffline(loader.init());
  return loader;
}

/**
 * @param {import("three/addons/loaders/KTX2Loader.js").KTX2Loader} loader
 * @param {ArrayBuffer} bytes
 */
async function transcode(loader, bytes) {
  const { mipmaps } = await new Promise((resolve, reject) => loader.parse(bytes, resolve, reject));
  const [{ data, width, height }] = mipmaps;
  return new ImageData(new Uint8ClampedArray(data), width, height);
}
