import { Frustum, Matrix4 } from "three";

const view = new Frustum();
const projection = new Matrix4();

/**
 * What a camera sees just now. The result is reused by the next call.
 * @param {import("three").Camera} camera
 */
export function viewOf(camera) {
  camera.updateMatrixWorld();
  return view.setFromProjectionMatrix(
    projection.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
  );
}
