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
  const drawn = roots.some((root) => json.nodes[root].extras?.drawn === true);
  return { surfaces, images, rig, clips, drawn, bounds: boundsOf(surfaces, rig) };
}
