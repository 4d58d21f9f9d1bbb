import { GLTFExporter } from "three/addons/exporters/GLTFExporter.js";
import { BUDGETS } from "../budgets.js";
import { mouldDrawing } from "../drawing-jobs.js";
import { skinnedScene } from "../limbs/skinned-scene.js";

/**
 * A toy as a GLB. An imported one is the file as it came.
 * @param {import("./shelf.js").Toy} toy
 */
export async function glbOf({ source, name }) {
  const bytes = source instanceof ArrayBuffer ? source : await exported(source, name);
  return new Blob([bytes], { type: "model/gltf-binary" });
}

/**
 * @param {import("../pad/drawing.js").Drawing} drawing
 * @param {string} name
 */
async function exported(drawing, name) {
  const figure = await mouldDrawing(drawing, BUDGETS.hero);
  const { scene, animations } = skinnedScene(figure, name);
  const bytes = await new GLTFExporter().parseAsync(scene, { binary: true, animations });
  figure.images.get(0)?.close();
  return /** @type {ArrayBuffer} */ (bytes);
}
