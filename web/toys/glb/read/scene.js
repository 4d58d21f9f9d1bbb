import { MeshBasicMaterial } from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { orOffline } from "../../refusal.js";

/** @import { Gltf } from "./container.js" */

const DRACO = "KHR_draco_mesh_compression";
const PLAYED = ["translation", "rotation", "scale"];

/**
 * Decodes one scene's shapes and clips. Each material is a blank that only knows its index.
 * @param {Gltf} json
 * @param {ArrayBuffer[]} buffers
 * @param {number[]} roots
 */
export async function loadScene(json, buffers, roots) {
  const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).register((parser) => {
    parser.loadBuffer = async (index) => buffers[index];
    parser.loadMaterial = async (index) => new MeshBasicMaterial({ userData: { index } });
    return { name: "shapes only" };
  });
  const draco = json.extensionsUsed?.includes(DRACO);
  if (draco) loader.setDRACOLoader(await orOffline(import("./draco.js").then((code) => code.dracoLoader())));

  // Cameras and lights are dropped. Names are made plain, since clips find their nodes by them.
  const nodes = json.nodes.map((/** @type {Gltf} */ node, /** @type {number} */ index) => ({
    ...node,
    name: `node${index}`,
    camera: undefined,
    extensions: { EXT_mesh_gpu_instancing: node.extensions?.EXT_mesh_gpu_instancing },
  }));
  const animations = json.animations?.map((/** @type {Gltf} */ clip) => ({
    ...clip,
    channels: clip.channels.filter((/** @type {Gltf} */ { target }) => PLAYED.includes(target.path)),
  }));
  const shown = { nodes, animations, scene: 0, scenes: [{ nodes: roots }], cameras: [] };
  return loader.parseAsync({ ...json, ...shown, extensionsUsed: draco ? [DRACO] : [] }, "");
}
