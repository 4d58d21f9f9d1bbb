import { imageDimensionsFromData } from "image-dimensions";
import { canvasOf } from "../pad/painter.js";
import { boxOf } from "../raster/grid.js";
import { FileRefusal, megabytes, PICTURE_LIMITS } from "../refusal.js";
import { coloured } from "./colouring.js";
import { lift } from "./lift.js";

const OTHER_KINDS = { HEIC: /^.{4}ftyphe/s, TIFF: /^(II\*|MM.\*)/, BMP: /^BM/, SVG: /<svg/, PDF: /^%PDF/ };
const PAD_PIXELS = 768;
/** The figure leaves room on the pad for a hat and touches. */
const SHARE_OF_PAD = 0.86;

/**
 * @typedef {object} Lifted
 * @property {ArrayBuffer} png the figure, on the whole pad
 * @property {import("../raster/grid.js").Box} view the part of the picture that `mask` covers
 * @property {Uint8Array} mask
 * @property {number} width of the mask
 */

/**
 * The figure in a player's picture. Throws a `FileRefusal` if it cannot be had.
 * @param {Blob} file
 * @param {import("./lift.js").Edits} edits
 * @returns {Promise<Lifted>}
 */
export async function figureIn(file, edits) {
  const bitmap = await decoded(file);
  try {
    const cutout = lift(sourceOf(bitmap), edits);
    const { view, mask, picture } = cutout;
    return { png: await onThePad(cutout), view, mask, width: picture.width };
  } finally {
    bitmap.close();
  }
}

/**
 * @param {ImageBitmap} bitmap
 * @returns {import("./lift.js").Source}
 */
function sourceOf(bitmap) {
  const { width, height } = bitmap;
  return {
    width,
    height,
    render({ left, top, right, bottom }, across, down) {
      const pen = canvasOf(across, down);
      pen.imageSmoothingQuality = "high";
      pen.drawImage(
        bitmap,
        left * width,
        top * height,
        (right - left) * width,
        (bottom - top) * height,
        0,
        0,
        across,
        down,
      );
      return pen.getImageData(0, 0, across, down);
    },
  };
}

/** @param {import("./lift.js").Cutout} cutout */
async function onThePad(cutout) {
  const { width, height } = cutout.picture;
  const pen = canvasOf(width, height);
  pen.putImageData(new ImageData(coloured(cutout), width), 0, 0);
  const box = /** @type {import("../raster/grid.js").Box} */ (boxOf(cutout.mask, width));
  const pad = canvasOf(PAD_PIXELS);
  const scale = (SHARE_OF_PAD * PAD_PIXELS) / Math.max(box.right - box.left, box.bottom - box.top);
  pad.setTransform(scale, 0, 0, scale, PAD_PIXELS / 2, PAD_PIXELS / 2);
  pad.imageSmoothingQuality = "high";
  pad.drawImage(pen.canvas, -(box.left + box.right) / 2, -(box.top + box.bottom) / 2);
  return (await pad.canvas.convertToBlob()).arrayBuffer();
}

/**
 * Upright, as its EXIF says. The limits are checked from its header, before anything is decoded.
 * @param {Blob} file
 */
async function decoded(file) {
  const { bytes, megapixels } = PICTURE_LIMITS;
  if (file.size === 0) throw new FileRefusal("empty");
  if (file.size > bytes)
    throw new FileRefusal("pictureBytes", { size: megabytes(file.size), most: megabytes(bytes) });
  const content = await file.arrayBuffer().catch(() => Promise.reject(new FileRefusal("notPicture")));
  const header = imageDimensionsFromData(new Uint8Array(content));
  if (!header) {
    const start = new TextDecoder("latin1").decode(content.slice(0, 400));
    const [kind] = Object.entries(OTHER_KINDS).find(([, signature]) => signature.test(start)) ?? [];
    throw kind ? new FileRefusal("pictureKind", { kind }) : new FileRefusal("notPicture");
  }
  const size = Math.ceil((header.width * header.height) / 1e6);
  if (size > megapixels) throw new FileRefusal("picturePixels", { size, most: megapixels });
  return createImageBitmap(new Blob([content])).catch(() => {
    const known = ["png", "jpeg", "webp"].includes(header.type);
    throw known
      ? new FileRefusal("damaged")
      : new FileRefusal("pictureKind", { kind: header.type.toUpperCase() });
  });
}
