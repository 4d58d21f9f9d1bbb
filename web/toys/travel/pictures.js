// A drawing's picture, on its way out of this device and into it.
import { imageDimensionsFromData } from "image-dimensions";
import { canvasOf, PAD, paintBody } from "../pad/painter.js";
import { FileRefusal } from "../refusal.js";
import { TOY_LIMITS } from "./limits.js";

const SIGNATURE_BYTES = 8;
/** A chunk's length, name and checksum. */
const FRAME_BYTES = 12;
const PIXEL_CHUNKS = ["IHDR", "PLTE", "tRNS", "IDAT", "IEND"];
/** Colours are rounded to this, so that a photo's grain does not take most of the file. */
const COLOUR_STEP = 8;

/**
 * A new PNG of marks on a picture. It holds only the pixels that show.
 * @param {Pick<import("../pad/drawing.js").Drawing, "picture" | "marks">} drawing
 * @param {number} side
 */
export async function repainted({ picture, marks }, side) {
  const bitmap = picture && (await createImageBitmap(new Blob([picture])));
  const pen = canvasOf(side);
  pen.imageSmoothingQuality = "high";
  pen.scale(side / PAD, side / PAD);
  paintBody(pen, marks, bitmap);
  bitmap?.close();
  const image = pen.getImageData(0, 0, side, side);
  image.data.set(image.data.map((part) => COLOUR_STEP * Math.round(part / COLOUR_STEP)));
  pen.putImageData(image, 0, 0);
  return barePng(new Uint8Array(await (await pen.canvas.convertToBlob()).arrayBuffer()));
}

/**
 * Without its metadata. Throws a `FileRefusal` unless it is a whole PNG within the limit, and decodes nothing.
 * @param {Uint8Array<ArrayBuffer>} png
 */
export function barePng(png) {
  const { type, width = 0, height = 0 } = imageDimensionsFromData(png) ?? {};
  if (type !== "png") throw new FileRefusal("toyDamaged");
  const most = TOY_LIMITS.pictureSide;
  if (Math.max(width, height) > most) throw new FileRefusal("toyPicture", { most });
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  const kept = [png.subarray(0, SIGNATURE_BYTES)];
  for (let at = SIGNATURE_BYTES, name = ""; name !== "IEND"; ) {
    if (at + FRAME_BYTES > png.length) throw new FileRefusal("toyDamaged");
    const end = at + FRAME_BYTES + view.getUint32(at);
    name = String.fromCharCode(...png.subarray(at + 4, at + 8));
    if (PIXEL_CHUNKS.includes(name)) kept.push(png.subarray(at, end));
    at = end;
  }
  return new Blob(kept).arrayBuffer();
}
