import { HalfFloatType, PerspectiveCamera, Plane, Vector3, Vector4, WebGLRenderTarget } from "three";
import { UP } from "../space.js";

const SHARPNESS = 0.5;

/** High's reflections: the scene from as far under the sea as the camera is above it. */
export class Mirror {
  #target = new WebGLRenderTarget(1, 1, { type: HalfFloatType });
  #camera = new PerspectiveCamera();
  texture = this.#target.texture;

  /**
   * Only the first layer is reflected.
   * @param {import("../../../kit/stage/stage.js").Stage} stage
   * @param {import("three").Scene} scene
   * @param {PerspectiveCamera} eye
   * @param {number} sea its level
   */
  draw({ renderer, size }, scene, eye, sea) {
    const camera = this.#camera;
    camera.position.copy(eye.position).reflect(UP).y += 2 * sea;
    camera.lookAt(eye.getWorldDirection(new Vector3()).reflect(UP).add(camera.position));
    camera.updateMatrixWorld();
    const lens = camera.projectionMatrix.copy(eye.projectionMatrix).elements;
    lens[9] *= -1;

    // The near plane is tilted onto the sea, which cuts off all that is under water.
    const { normal, constant } = new Plane(UP.clone(), 0.2 - sea).applyMatrix4(camera.matrixWorldInverse);
    const cut = new Vector4(...normal, constant);
    const farCorner = new Vector4(Math.sign(cut.x), Math.sign(cut.y), 1, 1);
    cut.multiplyScalar(2 / cut.dot(farCorner.applyMatrix4(camera.projectionMatrix.clone().invert())));
    [lens[2], lens[6], lens[10], lens[14]] = [cut.x, cut.y, cut.z + 1, cut.w];

    const target = renderer.getRenderTarget();
    this.#target.setSize(Math.ceil(size.x * SHARPNESS), Math.ceil(size.y * SHARPNESS));
    renderer.setRenderTarget(this.#target);
    renderer.render(scene, camera);
    renderer.setRenderTarget(target);
  }
}
