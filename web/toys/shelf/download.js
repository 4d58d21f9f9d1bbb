import { BufferAttribute, BufferGeometry, Mesh, MeshStandardMaterial, SRGBColorSpace, Texture } from "three";
import { GLTFExporter } from "three/addons/exporters/GLTFExporter.js";
import { BUDGETS } from "../budgets.js";
import { mouldDrawing } from "../drawing-jobs.js";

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
  const { surfaces, images, bounds } = await mouldDrawing(drawing, BUDGETS.hero);
  const [{ attributes, full, look }] = surfaces;
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(full, 1));
  for (const key of ["position", "normal", "uv"]) {
    geometry.setAttribute(key, new BufferAttribute(attributes[key].array, attributes[key].itemSize));
  }
  geometry.translate(0, -bounds[0][1], 0);
  const map = Object.assign(new Texture(images.get(0)), { flipY: false, colorSpace: SRGBColorSpace });
  const mesh = new Mesh(geometry, new MeshStandardMaterial({ map, roughness: look.roughness }));
  // The mark lets it waddle and face the camera when it is imported again.
  Object.assign(mesh, { name, userData: { drawn: true } });
  const bytes = await new GLTFExporter().parseAsync(mesh, { binary: true });
  images.get(0)?.close();
  return /** @type {ArrayBuffer} */ (bytes);
}
