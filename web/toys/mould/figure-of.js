// A drawing becomes the same kind of figure as an imported model.
import { Box3, BufferAttribute, BufferGeometry } from "three";
import { withLimbs } from "../limbs/rig.js";
import { canvasOf, PAD, paintBody, paintStamps, pixelsOf } from "../pad/painter.js";
import { STAMPS } from "../pad/stamps.js";
import { boxOf, maskOf } from "../raster/grid.js";
import { FileRefusal, orOffline } from "../refusal.js";
import { GRID, MARGIN, mould } from "./mould.js";

/** @import { Budget, Figure, MaterialSpec } from "../figure.js" */
/** @import { Drawing } from "../pad/drawing.js" */
/** @import { Pen } from "../pad/painter.js" */

const LONGEST_TEXTURE = 768;
const RAISED = { eyes: "#f00", hat: "#0f0", mouth: "#00f" };

/** @type {MaterialSpec} the sculpted heroes' gloss */
const VINYL = {
  unlit: false,
  doubleSided: false,
  flatShading: false,
  transparent: false,
  depthWrite: true,
  alphaTest: 0,
  roughness: 0.3,
  metalness: 0,
  emissive: [0, 0, 0],
  maps: { map: { image: 0, channel: 0, sampler: {}, offset: [0, 0], scale: [1, 1], rotation: 0 } },
};

/**
 * @param {Drawing} drawing
 * @param {Budget} budget
 * @returns {Promise<Figure>}
 */
export async function figureOf(drawing, budget) {
  const picture = drawing.picture && (await createImageBitmap(new Blob([drawing.picture])));
  const side = Math.min(budget.side, LONGEST_TEXTURE);
  const zoom = zoomOn(drawing, picture);
  const layer = (/** @type {number} */ size, /** @type {(pen: Pen) => void} */ paint) => {
    const pen = canvasOf(size);
    pen.setTransform(new DOMMatrix().scale(size / GRID).multiply(zoom));
    paint(pen);
    return pen;
  };
  const body = layer(side, (pen) => paintBody(pen, drawing.marks, picture));
  const raised = layer(GRID, (pen) => paintStamps(pen, drawing.stamps, RAISED));
  const moulded = mould(
    pixelsOf(body.canvas, GRID),
    raised.getImageData(0, 0, GRID, GRID).data,
    drawing.openGaps,
  );
  picture?.close();
  if (!moulded) throw new FileRefusal("nothing");

  const toPad = zoom.inverse().multiply(new DOMMatrix([GRID, 0, 0, -GRID, GRID / 2, GRID]));
  const edits = drawing.limbs?.map(({ x, y, kind }) => {
    const place = toPad.inverse().transformPoint({ x, y });
    return { x: place.x, y: place.y, kind };
  });
  const { position, normal, uv, corners } = moulded;
  const { min, max } = new Box3().setFromArray(position);
  const shape = {
    position: { array: position, itemSize: 3 },
    normal: { array: normal, itemSize: 3 },
    uv: { array: uv, itemSize: 2 },
    color: { array: new Float32Array(position.length).fill(1), itemSize: 3 },
  };
  const figure = withLimbs(
    {
      surfaces: [{ look: VINYL, attributes: shape, full: corners, crowd: corners }],
      images: new Map(),
      bounds: [min.toArray(), max.toArray()],
      drawn: true,
      toPad: [toPad.a, toPad.b, toPad.c, toPad.d, toPad.e, toPad.f],
    },
    edits,
  );
  const [surface] = figure.surfaces;
  surface.full = await within(shape, corners, budget.full);
  surface.crowd = await within(shape, surface.full, budget.crowd);
  figure.images.set(0, textureOf(drawing, moulded, body.canvas, zoom, Boolean(figure.facing)));
  return figure;
}

/**
 * The front beside the back.
 * @param {Drawing} drawing
 * @param {NonNullable<ReturnType<typeof mould>>} moulded
 * @param {OffscreenCanvas} body the drawing without its stamps
 * @param {DOMMatrix} zoom
 * @param {boolean} twoFaced a creature that is drawn from its side turns round, and is the same on the other
 */
function textureOf(drawing, moulded, body, zoom, twoFaced) {
  const side = body.width;
  const texture = canvasOf(2 * side, side);
  const lay = (/** @type {Uint8ClampedArray<ArrayBuffer>} */ pixels, /** @type {number} */ left) => {
    const small = canvasOf(GRID);
    small.putImageData(new ImageData(pixels, GRID), 0, 0);
    texture.drawImage(small.canvas, left, 0, side, side);
  };
  const hats = drawing.stamps.filter(({ name }) => STAMPS[name].kind === "hat");
  for (const [face, stamps] of [drawing.stamps, twoFaced ? drawing.stamps : hats].entries()) {
    texture.resetTransform();
    lay(moulded.underpaint, face * side);
    texture.drawImage(body, face * side, 0);
    lay(face && !twoFaced ? moulded.back : moulded.shade, face * side);
    texture.setTransform(
      new DOMMatrix()
        .translate(face * side)
        .scale(side / GRID)
        .multiply(zoom),
    );
    paintStamps(texture, stamps, undefined, true);
  }
  return texture.canvas.transferToImageBitmap();
}

/**
 * From the pad to the grid, so that a small drawing is as crisp as a large one.
 * @param {Drawing} drawing
 * @param {ImageBitmap} [picture]
 */
function zoomOn({ marks, stamps }, picture) {
  // Twice the pad's side, for the stamps that overhang it.
  const pen = canvasOf(GRID);
  const cell = (2 * PAD) / GRID;
  pen.setTransform(1 / cell, 0, 0, 1 / cell, GRID / 4, GRID / 4);
  paintBody(pen, marks, picture);
  paintStamps(pen, stamps);
  const { data } = pen.getImageData(0, 0, GRID, GRID);
  const box = boxOf(
    maskOf(GRID * GRID, (at) => data[4 * at + 3] > 8),
    GRID,
  );
  if (!box) throw new FileRefusal("nothing");
  const { left, top, right, bottom } = box;
  return new DOMMatrix()
    .translate(GRID / 2, GRID / 2)
    .scale((GRID - 2 * MARGIN) / Math.max(right - left, bottom - top) / cell)
    .translate(PAD / 2 - (cell * (left + right)) / 2, PAD / 2 - (cell * (top + bottom)) / 2);
}

/**
 * @param {Figure["surfaces"][0]["attributes"]} attributes
 * @param {Uint32Array} corners
 * @param {number} triangles
 */
async function within(attributes, corners, triangles) {
  if (corners.length <= 3 * triangles) return corners;
  const { simplify, ready } = await orOffline(import("../../kit/models/simplify.js"));
  await ready;
  const geometry = new BufferGeometry();
  for (const [name, { array, itemSize }] of Object.entries(attributes)) {
    geometry.setAttribute(name, new BufferAttribute(array, itemSize));
  }
  return simplify(geometry, corners, triangles);
}
