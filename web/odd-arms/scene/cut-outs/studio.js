import {
  Box2,
  Color,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  OrthographicCamera,
  Scene,
  SRGBColorSpace,
  WebGLRenderTarget,
} from "three";
import { BATTLE_PITCH } from "../camera.js";
import { deskLights } from "../desk/lights.js";
import { HEADINGS, LARGEST } from "./card.js";
import { SPIN } from "./sheet.js";

/** @import { Card } from "./card.js" */
/** @import { Sheet } from "./sheet.js" */

const DISTANCE = 20;
/** Of one part in a loop. The poses are too few to show more. */
const MOST_CYCLES = 2;

/** Photographs a model in full detail and in High's materials and light, from the battle's angle. */
export class Studio {
  #scene = new Scene();
  #turntable = new Group();
  #camera = new OrthographicCamera();
  #film = new WebGLRenderTarget(LARGEST, LARGEST, { samples: 4, resolveDepthBuffer: false });
  /** @type {Map<Sheet, InstancedMesh[]>} */
  #sitters = new Map();
  #warmed = new WeakSet();
  #renderer;

  /** @param {import("three").WebGLRenderer} renderer */
  constructor(renderer) {
    this.#renderer = renderer;
    // three tone maps only for the screen, and for a target that stands in for it.
    Object.assign(this.#film, { isXRRenderTarget: true });
    Object.assign(this.#film.texture, { colorSpace: SRGBColorSpace, internalFormat: "RGBA8" });
    this.#camera.position.setFromSphericalCoords(DISTANCE, Math.PI / 2 - BATTLE_PITCH, 0);
    this.#camera.lookAt(0, 0, 0);
    this.#camera.far = 2 * DISTANCE;
    this.#scene.add(this.#turntable, ...Object.values(deskLights()));
  }

  /**
   * Compiles the shaders that a sheet's pictures will need.
   * @param {Sheet} sheet
   */
  warm(sheet) {
    const paints = sheet.model.full.map(({ materials }) => materials);
    if (paints.every((paint) => this.#warmed.has(paint))) return;
    for (const paint of paints) this.#warmed.add(paint);
    this.#seat(sheet);
    this.#renderer.compile(this.#scene, this.#camera);
  }

  /**
   * Takes a card's next pose.
   * @param {Sheet} sheet
   * @param {Card} card
   * @param {import("three").Texture} atlas
   * @param {{x: number, y: number}} cell where in it
   */
  take(sheet, { heading, left, bottom, scale, texels, cells }, atlas, cell) {
    const renderer = this.#renderer;
    const { loop, poses } = sheet;
    for (const { geometry } of this.#seat(sheet))
      geometry.attributes.pose.setXY(0, (loop.seconds * cells.length) / poses, loop.gait).needsUpdate = true;
    this.#turntable.rotation.set(-sheet.recline, (2 * Math.PI * heading) / HEADINGS, 0);
    const side = LARGEST / scale;
    Object.assign(this.#camera, { left, right: left + side, bottom, top: bottom + side });
    this.#camera.updateProjectionMatrix();
    renderer.setClearColor(0, 0);
    renderer.render(this.#scene, this.#camera);
    renderer.setClearAlpha(1);
    const taken = new Box2(texels.clone().setScalar(0), texels);
    renderer.copyTextureToTexture(this.#film.texture, atlas, taken, texels.clone().copy(cell));
  }

  /**
   * Frees what a sheet's model takes on the GPU.
   * @param {Sheet} sheet
   */
  dismiss(sheet) {
    for (const mesh of this.#sitters.get(sheet) ?? []) {
      mesh.removeFromParent().geometry.dispose();
      mesh.dispose();
    }
    this.#sitters.delete(sheet);
  }

  /** @param {Sheet} sheet */
  #seat(sheet) {
    const meshes = this.#sitters.get(sheet) ?? sheet.model.full.map((part) => sitterOf(part, sheet.loop));
    this.#sitters.set(sheet, meshes);
    this.#turntable.clear().add(...meshes);
    this.#renderer.setRenderTarget(this.#film);
    return meshes;
  }
}

/**
 * One copy of a part, whose motions all come round together.
 * @param {import("../../../kit/models/bake.js").Part} part
 * @param {Sheet["loop"]} loop
 */
function sitterOf({ geometry, materials }, { seconds }) {
  const own = geometry.clone().setAttribute("pose", new InstancedBufferAttribute(new Float32Array(3), 3));
  const { beat, pivot } = own.attributes;
  for (let vertex = 0; seconds > 0 && vertex < (beat?.count ?? 0); vertex++) {
    const cycles = beat.getX(vertex) * seconds;
    // A winding key looks the same after half a turn.
    const step = pivot.getW(vertex) === SPIN ? 0.5 : 1;
    const whole = Math.min(Math.max(step, step * Math.round(Math.abs(cycles) / step)), MOST_CYCLES);
    beat.setX(vertex, (Math.sign(cycles) * whole) / seconds);
  }
  const mesh = Object.assign(new InstancedMesh(own, materials.high, 1), { frustumCulled: false });
  mesh.setColorAt(0, new Color());
  return mesh;
}
