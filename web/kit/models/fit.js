import { Matrix4, Vector3 } from "three";

/**
 * The transform that centres a model and scales it to its slot, as the slot's anchor says.
 * @param {import("three").Box3} box
 * @param {SlotShape} slot
 * @param {number} [footprint] the widest that a standing model may be, in heights of its slot
 */
export function fit(box, { anchor, size }, footprint = 2) {
  const span = box.getSize(new Vector3());
  const longest = Math.max(span.x, span.y, span.z);
  const origin = anchor === "joint" ? new Vector3() : box.getCenter(new Vector3());
  if (anchor === "ground" || anchor === "hull") origin.y = box.min.y;

  // A flat or very wide figure is held to a footprint, or its height would make it huge.
  const measure = {
    ground: Math.max(span.y, longest / footprint),
    hull: span.x,
    centre: longest,
    joint: box.max.x,
  }[anchor];
  const scale = size / measure;
  if (!(scale > 0 && Number.isFinite(scale))) throw new Error("The model has no size.");
  return new Matrix4()
    .makeScale(scale, scale, scale)
    .multiply(new Matrix4().makeTranslation(origin.negate()));
}
