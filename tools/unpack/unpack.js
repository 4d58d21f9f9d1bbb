// The first step of `playbench models import`. It reads in.glb in the working folder, and writes out.json,
// and N.rgba for each KTX2 image.
import { readFileSync, writeFileSync } from "node:fs";
import { AnimationMixer } from "three";
import words from "../../web/odd-arms/words/toys/en.js";
import { chooseClips, restingPose } from "../../web/toys/glb/animation/clips.js";
import { unpack } from "../../web/toys/glb/read/container.js";
import { findImages, ktx2Size } from "../../web/toys/glb/read/images.js";
import { inspect } from "../../web/toys/glb/read/inspect.js";
import { paintOf } from "../../web/toys/glb/read/paint.js";
import { loadScene } from "../../web/toys/glb/read/scene.js";
import { refusalIn } from "../../web/toys/refusal.js";
import { decodeDraco, decodeKtx2 } from "./decoders.js";

/** @import { Gltf } from "../../web/toys/glb/read/container.js" */

writeFileSync("out.json", JSON.stringify(await unpacked().catch(explained)));

async function unpacked() {
  const { json, buffers } = unpack(new Uint8Array(readFileSync("in.glb")).buffer);
  const { roots, materials, triangles } = inspect(json);
  const paints = materials.map((index) => paintOf(json, index));
  /** @type {Record<number, number[]>} */
  const images = {};
  for (const { index, bytes } of findImages(json, buffers, paints).filter(({ bytes }) => ktx2Size(bytes))) {
    const { width, height, pixels } = await decodeKtx2(bytes);
    writeFileSync(`${index}.rgba`, pixels);
    images[index] = [width, height];
  }
  await decodeDraco(json, buffers);
  const { animations, pose } = await movesOf(json, buffers, roots);
  return { gltf: { ...json, animations, scene: 0, scenes: [{ nodes: roots }] }, images, pose, triangles };
}

/**
 * The clips that the page would play, under plain names, and where the first frame puts each node.
 * @param {Gltf} json
 * @param {ArrayBuffer[]} buffers
 * @param {number[]} roots
 */
async function movesOf(json, buffers, roots) {
  /** @type {Record<string, object>} */
  const pose = {};
  if (!json.animations?.length) return { animations: [], pose };
  const { scene, animations } = await loadScene(json, buffers, roots);
  const { idle, run } = chooseClips(scene, animations);
  const standing = animations[idle] ?? (animations[run] && restingPose(animations[run]));
  if (standing) new AnimationMixer(scene).clipAction(standing).play().getMixer().update(0);
  for (const name of new Set(standing?.tracks.map((track) => track.name.split(".")[0]))) {
    const node = scene.getObjectByName(name);
    if (!node) continue;
    const [translation, rotation, scale] = [node.position, node.quaternion, node.scale].map((part) => [
      ...part,
    ]);
    pose[name.replace("node", "")] = { translation, rotation, scale };
  }
  const chosen = Object.entries({ Idle: idle, Run: run }).filter(([, index]) => index >= 0);
  return { animations: chosen.map(([name, index]) => ({ ...json.animations[index], name })), pose };
}

/** @param {unknown} error a file that breaks the format can trip any line of a decoder */
function explained(error) {
  const { reason, values } = refusalIn(error);
  const sentence = Reflect.get(words, `refused.${reason}`);
  const quote = (/** @type {string} */ _, /** @type {string} */ name) => values[name].toLocaleString("en");
  return { reason, words: sentence.replace(/\{(\w+)\}/g, quote) };
}
