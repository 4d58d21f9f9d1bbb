import { Color, Matrix4, MeshBasicMaterial, OrthographicCamera, WebGLRenderTarget } from "three";
import { FIELD } from "../../catalogue.js";
import { SUN } from "../sky/daylight.js";

const REACH = FIELD.width * 0.55;
const SIZE = 1024;

/**
 * Points an orthographic camera at the island from the sun.
 * @param {OrthographicCamera} camera
 */
export function viewFromSun(camera) {
  Object.assign(camera, {
    left: -REACH,
    right: REACH,
    top: REACH * 0.75,
    bottom: -REACH * 0.7,
    far: 4 * REACH,
  });
  camera.position.copy(SUN).multiplyScalar(2 * REACH);
  camera.lookAt(0, 0, 0);
  camera.updateProjectionMatrix();
  camera.updateMatrixWorld();
  return camera;
}

/** Low's shadows: the scenery's silhouette as the sun sees it, drawn only when the scenery changes. */
export class ShadowMap {
  #target = new WebGLRenderTarget(SIZE, SIZE, { depthBuffer: false, samples: 4 });
  #camera = viewFromSun(new OrthographicCamera());
  #look = { overrideMaterial: new MeshBasicMaterial({ color: "black" }), background: new Color("white") };
  texture = this.#target.texture;
  matrix = new Matrix4().multiplyMatrices(this.#camera.projectionMatrix, this.#camera.matrixWorldInverse);

  /**
   * @param {import("three").WebGLRenderer} renderer
   * @param {import("three").Scene} scenery
   */
  draw(renderer, scenery) {
    renderer.setRenderTarget(this.#target);
    renderer.render(Object.assign(scenery, this.#look), this.#camera);
  }
}
