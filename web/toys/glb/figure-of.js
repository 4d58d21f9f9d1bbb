import { withLimbs } from "../limbs/rig.js";
import { chooseClips } from "./animation/clips.js";
import { boundsOf, Rigging } from "./animation/rigging.js";
import { flatten } from "./geometry/flatten.js";
import { surfacesOf } from "./geometry/surfaces.js";
import { decodeImages } from "./read/images.js";
import { openGlb } from "./read/open.js";
import { loadScene } from "./read/scene.js";

/** @import { Budget, Figure } from "../figure.js" */

/**
 * Turns a GLB into a figure that fits a budget.
 * @param {ArrayBuffer} bytes
 * @param {Budget} budget
 * @returns {Promise<Figure>}
 */
export async function figureOf(bytes, budget) {
  const { json, buffers, roots, paints, images: encoded } = openGlb(bytes);
  const { scene, animations } = await loadScene(json, buffers, roots);
  const chosen = chooseClips(scene, animations, budget.clips);
  const rigging = Rigging.of(scene, animations, chosen);
  const pieces = flatten(scene, paints, rigging);
  const images = await decodeImages(encoded, budget.side);
  const surfaces = await surfacesOf(pieces, budget, images);
  const rig = rigging?.record();
  const clips = { ...chosen, names: animations.map(({ name }) => name) };
  const marks = roots.map((root) => json.nodes[root].extras).find((extras) => extras?.drawn === true);
  const figure = { surfaces, images, rig, clips, drawn: Boolean(marks), bounds: boundsOf(surfaces, rig) };
  // A drawn toy that was downloaded with no skeleton gets one.
  if (marks && !rig) return withLimbs(figure);
  return { ...figure, facing: Math.sign(marks?.facing) || 0 };
}
