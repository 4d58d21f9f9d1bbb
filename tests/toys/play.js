// Prints which clips the GLB on stdin plays, and the box round it in each frame of each.
import { readFileSync } from "node:fs";
import { chooseClips } from "../../web/toys/glb/animation/clips.js";
import { boundsOf, Rigging } from "../../web/toys/glb/animation/rigging.js";
import { flatten } from "../../web/toys/glb/geometry/flatten.js";
import { unpack } from "../../web/toys/glb/read/container.js";
import { inspect } from "../../web/toys/glb/read/inspect.js";
import { paintOf } from "../../web/toys/glb/read/paint.js";
import { loadScene } from "../../web/toys/glb/read/scene.js";

const { json, buffers } = unpack(new Uint8Array(readFileSync(0)).buffer);
const { roots, materials } = inspect(json);
const { scene, animations } = await loadScene(json, buffers, roots);
const chosen = chooseClips(scene, animations);
const rigging = Rigging.of(scene, animations, chosen);
const paints = new Map(materials.map((index) => [index, paintOf(json, index)]));
const shapes = flatten(scene, paints, rigging).map(({ geometry }) => geometry);
const rig = rigging.record();
const boxes = ({ firstRow, rows }) =>
  Array.from({ length: rows }, (_, row) =>
    boundsOf(shapes, { palette: rig.palette.subarray((firstRow + row) * rig.joints * 16) }),
  );
console.log(JSON.stringify({ chosen, idle: boxes(rig.idle), run: boxes(rig.run) }));
