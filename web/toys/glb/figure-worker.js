// Turns a player's GLB into a figure that fits a slot's budget, away from the page's thread.
import { refusalIn } from "../refusal.js";
import { chooseClips } from "./animation/clips.js";
import { boundsOf, Rigging } from "./animation/rigging.js";
import { flatten } from "./geometry/flatten.js";
import { surfacesOf } from "./geometry/surfaces.js";
import { unpack } from "./read/container.js";
import { decodeImages, findImages } from "./read/images.js";
import { inspect } from "./read/inspect.js";
import { paintOf } from "./read/paint.js";
import { loadScene } from "./read/scene.js";

/** @import { Budget, Figure } from "../figure.js" */

// A decoder that the host's policy stops gives no error of its own.
self.addEventListener("securitypolicyviolation", ({ disposition }) => {
  if (disposition === "enforce") self.postMessage({ reason: "blocked" });
});

self.onmessage = async ({ data: { bytes, budget } }) => {
  try {
    // The images are copied, because a transferred one comes out black in WebKitGTK.
    self.postMessage({ figure: await figureOf(bytes, budget) });
  } catch (error) {
    self.postMessage(refusalIn(error));
  }
};

/**
 * @param {ArrayBuffer} bytes
 * @param {Budget} budget
 * @returns {Promise<Figure>}
 */
async function figureOf(bytes, budget) {
  const { json, buffers } = unpack(bytes);
  const { roots, materials } = inspect(json);
  const paints = new Map(materials.map((index) => [index, paintOf(json, index)]));
  const encoded = findImages(json, buffers, [...paints.values()]);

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
