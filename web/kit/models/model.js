import { Box3, CapsuleGeometry, Mesh, MeshStandardMaterial } from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { DownloadError, download } from "../base/download.js";
import { bake } from "./bake.js";
import { embeddedImages } from "./embedded-images.js";
import { fit } from "./fit.js";

/** @import { Object3D } from "three" */

const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).register(embeddedImages);

/**
 * @typedef {object} OwnShape
 * @property {boolean} drawn it came from a drawing, and can be read only from the front
 * @property {number} facing 1 or -1 if it is drawn from its side, and looks right or left
 * @property {{gaits: Record<string, number>, bend(material: import("three").Material): void}} [clips] the gait that
 *   plays each of its actions, and what makes another material follow its clips
 * @property {number} radius of a sphere round it
 * @property {Box3} base the box round what it stands on
 */

/** @typedef {(glb: ArrayBuffer, slot: SlotShape) => Promise<Model>} Animator opens a file that has clips */

/** What fills a slot: centred, scaled and ready for batches to copy. */
export class Model {
  /** @type {OwnShape | undefined} if it is a toy of the player's own */
  own;
  /** @type {{seconds: number, gait: number} | undefined} the clip that a crowd of it plays, if it has a rig */
  loop;
  /** @type {((poses: number) => ArrayLike<number>[]) | undefined} its vertices at so many even steps of that clip */
  sweep;

  /**
   * @param {SlotShape} slot
   * @param {Object3D} scene
   * @param {Object3D} [crowdScene] the same thing in fewer triangles
   */
  constructor(slot, scene, crowdScene) {
    const box = new Box3().setFromObject(scene, true);
    const fitting = fit(box, slot);
    this.box = box.applyMatrix4(fitting);
    this.full = bake(scene, fitting);
    this.crowd = crowdScene ? bake(crowdScene, fitting) : this.full;
  }

  /**
   * @param {SlotShape} slot
   * @param {string} url
   * @param {Animator} [animate]
   */
  static async load(slot, url, animate) {
    try {
      const bytes = await download(url);
      const { scene, scenes, animations } = await loader.parseAsync(bytes, "");
      if (animate && animations.length > 0) return await animate(bytes, slot);
      return new Model(
        slot,
        scene,
        scenes.find(({ name }) => name === "crowd"),
      );
    } catch {
      throw new DownloadError(url);
    }
  }

  /**
   * A plain shape for a slot whose file failed.
   * @param {SlotShape} slot
   */
  static standIn(slot) {
    const pill = new CapsuleGeometry(0.3, 0.6, 4, 10);
    if (slot.anchor === "hull") pill.rotateZ(Math.PI / 2).scale(1, Math.min(0.8, 6 / slot.size), 1.5);
    if (slot.anchor === "joint")
      pill
        .rotateZ(Math.PI / 2)
        .scale(1, 0.3, 0.3)
        .translate(0.6, 0, 0);
    return new Model(slot, new Mesh(pill, new MeshStandardMaterial({ color: "#b9b2a6" })));
  }
}
