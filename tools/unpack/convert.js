// Fits a GLB to a slot of a game's own set, with the page's own code for reading, flattening and choosing clips.
import { AnimationMixer, Matrix4 } from "three";
import { BUDGETS } from "../../web/toys/budgets.js";
import { chooseClips, playedClips } from "../../web/toys/glb/animation/clips.js";
import { flatten } from "../../web/toys/glb/geometry/flatten.js";
import { spanOf } from "../../web/toys/glb/geometry/surfaces.js";
import { inspect } from "../../web/toys/glb/read/inspect.js";
import { openGlb } from "../../web/toys/glb/read/open.js";
import { loadScene } from "../../web/toys/glb/read/scene.js";
import { decodeDraco } from "./decoders.js";
import { placing } from "./placing.js";
import { repacked, sourceMaterial } from "./repack.js";
import { Writer } from "./writer.js";

/** @import { Piece } from "../../web/toys/glb/geometry/flatten.js" */
/** @import { Paint } from "../../web/toys/glb/read/paint.js" */
/** @import { Glb } from "./repack.js" */

/** By a word in the slot's name. A set's hero is also seen far away. */
const SET_BUDGETS = {
  hero: { ...BUDGETS.hero, crowd: 8000 },
  weapon: BUDGETS.weapon,
  enemy: { full: 8000, crowd: 1500, side: 512 },
  prop: { full: 12_000, crowd: 4000, side: 1024 },
  body: { full: 20_000, crowd: 8000, side: 1024 },
};
const SMALL_THINGS = { full: 5000, crowd: 1500, side: 512 };

/**
 * @param {ArrayBuffer} bytes
 * @param {import("./placing.js").Slot} slot
 * @param {import("./placing.js").Facing | null} facing
 */
export async function convert(bytes, slot, facing) {
  const source = openGlb(bytes);
  const { buffers, roots } = source;
  await decodeDraco(source.json, buffers);
  const json = { ...source.json, scene: 0, scenes: [{ nodes: roots }] };
  const { animations, nodes } = await movesOf({ json, buffers }, roots);
  const budget = Object.entries(SET_BUDGETS).find(([kind]) => slot.name.includes(kind))?.[1] ?? SMALL_THINGS;

  const still = { json: { ...json, nodes, animations: [] }, buffers };
  const whole = await levelOf(await repacked(still), source.paints);
  const within = async (/** @type {number} */ triangles) =>
    triangles >= whole.triangles
      ? whole
      : // Some shapes are simplified away altogether.
        await levelOf(await repacked(still, triangles / whole.triangles), source.paints).catch(() => whole);
  const close = await within(budget.full);
  const animated = slot.name.startsWith("hero:") && animations.length > 0;
  const crowd = animated ? close : await within(budget.crowd);
  const levels = Object.entries(crowd === close ? { close } : { close, crowd });

  const matrix = placing(
    close.pieces.map(({ geometry }) => geometry),
    slot,
    facing,
  ).multiply(close.shift);
  const writer = new Writer(source);
  if (animated) {
    writer.addRigged(
      await repacked({ json: { ...json, animations }, buffers }, budget.full / source.triangles),
      matrix,
    );
  } else {
    for (const [name, { pieces, shift }] of levels)
      writer.addScene(name, pieces, matrix.clone().multiply(shift.invert()));
  }
  const triangles = Object.fromEntries(levels.map(([name, level]) => [name, level.triangles]));
  return {
    ...(await writer.finish()),
    side: budget.side,
    generator: json.asset.generator ?? null,
    triangles,
  };
}

/**
 * The clips that the page would play, under plain names, and the nodes as the first frame puts them.
 * @param {Glb} glb
 * @param {number[]} roots
 */
async function movesOf({ json, buffers }, roots) {
  const nodes = [...json.nodes];
  if (!json.animations?.length) return { animations: [], nodes };
  const { scene, animations } = await loadScene(json, buffers, roots);
  const chosen = chooseClips(scene, animations);
  const { idle } = playedClips(animations, chosen);
  if (idle) new AnimationMixer(scene).clipAction(idle).play().getMixer().update(0);
  for (const name of new Set(idle?.tracks.map((track) => track.name.split(".")[0]))) {
    const [node, index] = [scene.getObjectByName(name), Number(name.replace("node", ""))];
    if (!node) continue;
    const [translation, rotation, scale] = [node.position, node.quaternion, node.scale].map((part) => [
      ...part,
    ]);
    nodes[index] = { ...nodes[index], translation, rotation, scale };
  }
  const named = Object.entries({ Idle: chosen.idle, Run: chosen.run }).filter(([, index]) => index >= 0);
  return { animations: named.map(([name, index]) => ({ ...json.animations[index], name })), nodes };
}

/**
 * A repacked model's triangles, without its points and lines. Its colours stay in its materials.
 * @param {Glb} plain
 * @param {Map<number, Paint>} paints the source's
 * @returns {Promise<{pieces: Piece[], triangles: number, shift: Matrix4}>} `shift` has brought them near the origin
 */
async function levelOf({ json, buffers }, paints) {
  const { roots, materials } = inspect(json);
  const { scene } = await loadScene(json, buffers, roots);
  const unpainted = (/** @type {number} */ index) =>
    /** @type {Paint} */ ({ ...paints.get(sourceMaterial(json, index)), colour: [1, 1, 1, 1] });
  const pieces = flatten(scene, new Map(materials.map((index) => [index, unpainted(index)])))
    .filter(({ wire }) => !wire)
    .map((piece) => ({ ...piece, material: sourceMaterial(json, piece.material) }));
  spanOf(pieces);
  const triangles = pieces.reduce((sum, { geometry }) => sum + (geometry.index?.count ?? 0) / 3, 0);
  return { pieces, triangles, shift: new Matrix4().makeTranslation(scene.position) };
}
