// A drawn toy as it travels: gzipped JSON in a file, and the Base64 of that in a link, a room or a replay.
import * as v from "valibot";
import { compress, decompress, fromBase64, toBase64 } from "../../kit/base/packing.js";
import { asObject, readRecord } from "../../kit/storage/format.js";
import { DRAWING } from "../pad/drawing.js";
import { FileRefusal } from "../refusal.js";
import { checkDrawing, cleanName, stepsOf, TOY_LIMITS } from "./limits.js";
import { barePng, repainted } from "./pictures.js";

/** @import { Drawing, Mark } from "../pad/drawing.js" */

/** @typedef {{name: string, source: Drawing, power?: {id: string, name: string}}} SentToy */

const NAME = "playbench-toy";
const FORMAT = {
  version: 1,
  schema: v.object({
    format: v.literal(NAME),
    name: v.string(),
    power: v.optional(
      v.object({ id: v.pipe(v.string(), v.regex(/^[\w-]{1,24}:[\w-]{1,24}$/)), name: v.string() }),
    ),
    /** A line's points are steps from the one before, in halves of a unit. */
    drawing: v.omit(DRAWING, ["picture", "of"]),
    picture: v.optional(v.string()),
  }),
};
/** A picture is made smaller until the toy is within the limit. The last always is. */
const SIDES = [768, 576, 432, 320, 240];
const POLYGONS = /^(M[-\d.]+ [-\d.]+(L[-\d.]+ [-\d.]+)*z)+$/;

/**
 * Only a drawn toy can be packed: an imported model never leaves its device.
 * @param {Pick<import("../shelf/shelf.js").Toy, "name" | "source" | "power">} toy
 */
export async function packToy({ name, source, power }) {
  if (source instanceof ArrayBuffer) throw new TypeError("An imported model cannot be sent.");
  const { of: _, picture, ...drawn } = source;
  const stamps = drawn.stamps.slice(-TOY_LIMITS.stamps);
  const whole = {
    ...drawn,
    stamps,
    limbs: drawn.limbs?.slice(-TOY_LIMITS.limbs),
    marks: drawn.marks.map(tidied),
  };
  // One with too many marks goes as a picture of them. What was rubbed out of a photo never goes.
  const flat = !isWithinLimits(whole);
  const under = { picture, marks: source.marks.filter(({ kind }) => flat || kind === "erase") };
  const drawing = { ...whole, marks: flat ? [] : whole.marks.map(inSteps) };
  for (const side of SIDES) {
    const png = flat || picture ? await toBase64(new Blob([await repainted(under, side)])) : undefined;
    const json = JSON.stringify(asObject.wrap(FORMAT, { format: NAME, name, power, drawing, picture: png }));
    const packed = await compress(new Blob([json]));
    if (packed.size <= TOY_LIMITS.bytes) return packed;
  }
  throw tooLarge();
}

/** @param {Parameters<typeof packToy>[0]} toy */
export const toyAsText = async (toy) => toBase64(await packToy(toy));

/**
 * Throws a `FileRefusal` before anything of it is decoded or painted.
 * @param {Blob | string} sent a file, or its Base64
 * @returns {Promise<SentToy>}
 */
export async function unpackToy(sent) {
  const size = typeof sent === "string" ? Math.floor((sent.length * 3) / 4) : sent.size;
  if (size > TOY_LIMITS.bytes) throw tooLarge();
  try {
    return await toyIn(typeof sent === "string" ? new Blob([fromBase64(sent)]) : sent);
  } catch (error) {
    throw error instanceof FileRefusal ? error : new FileRefusal("toyDamaged");
  }
}

/** @param {Blob} file */
async function toyIn(file) {
  const json = await decompress(file, TOY_LIMITS.unpackedBytes).catch((error) => {
    const most = TOY_LIMITS.unpackedBytes / 1e6;
    throw error instanceof RangeError ? new FileRefusal("toyUnpacked", { most }) : error;
  });
  const record = JSON.parse(await json.text());
  if (record?.format !== NAME) throw new FileRefusal("notToy");
  const { data, fault } = readRecord(FORMAT, asObject.unwrap(record));
  if (fault) throw new FileRefusal(fault === "newer" ? "toyNewer" : "toyDamaged");
  const { name, power, drawing, picture } = data;
  /** @type {Drawing} */
  const source = { ...drawing, marks: drawing.marks.map(fromSteps) };
  checkDrawing(source);
  if (picture) source.picture = await barePng(fromBase64(picture));
  return {
    name: cleanName(name),
    source,
    ...(power && { power: { ...power, name: cleanName(power.name) } }),
  };
}

const tooLarge = () => new FileRefusal("toyBytes", { most: TOY_LIMITS.bytes / 1000 });

/** @param {Drawing} drawing */
function isWithinLimits(drawing) {
  try {
    checkDrawing(drawing);
    return true;
  } catch {
    return false;
  }
}

/**
 * The same mark in numbers that pack well. A fill's outline gets relative coordinates.
 * @param {Mark} mark
 * @returns {Mark}
 */
function tidied(mark) {
  if (mark.kind !== "shape") return { ...mark, points: mark.points.map((part) => Math.round(2 * part) / 2) };
  if (!POLYGONS.test(mark.path)) return mark;
  const rings = mark.path.split("z").slice(0, -1);
  const relative = rings.map((path) => {
    const [x, y, ...steps] = stepsOf({ kind: "erase", width: 0, points: stepsOf({ ...mark, path }) });
    return `M${x} ${y}${steps.length ? "l" : ""}${steps.map((step) => Number(step.toFixed(2))).join(" ")}z`;
  });
  return { ...mark, path: relative.join("") };
}

/** @param {Mark} mark */
const inSteps = (mark) =>
  mark.kind === "shape" ? mark : { ...mark, points: stepsOf(mark).map((step) => 2 * step) };

/**
 * @param {Mark} mark
 * @returns {Mark}
 */
function fromSteps(mark) {
  if (mark.kind === "shape") return mark;
  /** @type {number[]} */
  const points = [];
  for (const step of mark.points) points.push(step / 2 + (points.at(-2) ?? 0));
  return { ...mark, points };
}
