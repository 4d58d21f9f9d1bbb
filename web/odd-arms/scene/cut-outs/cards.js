import {
  BufferGeometry,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  MathUtils,
  Matrix4,
  Mesh,
  ShaderMaterial,
  Sphere,
  Vector3,
} from "three";
import { COPY } from "../../../kit/models/batch.js";
import { CORNERS, HEADINGS } from "./card.js";

/** @import { Sheet } from "./sheet.js" */

const STRIDE = 10;
const INDICES = 3 * (CORNERS - 2);
/** Cards are sorted as numbers, whose lowest digits say which card each is. */
const MOST_CARDS = 2 ** 20;

const vertexShader = /* glsl */ `
  uniform vec2 size;
  attribute float depth;
  attribute vec2 texel;
  attribute vec4 paint; // tint, flash
  varying vec2 vUv;
  flat varying vec4 vTint; // w: 1 for a coat
  flat varying float vFlash;
  void main() {
    vUv = texel / size;
    // The pictures are in the screen's colours.
    vFlash = sqrt(abs(paint.w));
    vTint = vec4(pow(abs(paint.rgb) * 0.88 + 0.12, vec3(0.45)), float(paint.r < 0.0));
    vec3 seen = (viewMatrix * vec4(position, 1.0)).xyz;
    // All of a card is at one depth, so that no two cut through each other.
    gl_Position = projectionMatrix * vec4(seen * (depth / seen.z), 1.0);
  }`;

const fragmentShader = /* glsl */ `
  uniform sampler2D atlas;
  varying vec2 vUv;
  flat varying vec4 vTint;
  flat varying float vFlash;
  void main() {
    vec4 picture = texture2D(atlas, vUv);
    // Paint that shines by itself is brighter than it is opaque, and takes no tint.
    float cover = max(max(picture.r, picture.g), max(picture.b, picture.a));
    if (cover < 0.1) discard;
    vec3 coated = vec3(0.3 * cover + dot(picture.rgb, vec3(0.3, 0.3, 0.15)));
    vec3 tinted = mix(picture.rgb, coated, vTint.w) * vTint.rgb;
    vec3 colour = mix(tinted, picture.rgb, min(4.0 * (cover - picture.a), 1.0));
    gl_FragColor = vec4(mix(colour, vec3(0.93 * cover), vFlash), cover);
  }`;

const matrix = new Matrix4();
const upright = new Matrix4();
const [middle, origin, across, up, tilt] = Array.from({ length: 5 }, () => new Vector3());

/** Copies of models as flat pictures, in one draw call. They are drawn from the back, so that their edges blend. */
export class Cards extends Mesh {
  /** @type {{sheet: Sheet, copies: ArrayLike<number>, start: number}[]} */
  #cards = [];
  #count = 0;
  #order = new Float64Array();
  #corners = new InterleavedBuffer(new Float32Array(), STRIDE);
  #written = { start: 0, count: 0 };
  #camera;

  /**
   * @param {{texture: import("three").Texture, size: import("three").Vector2}} atlas
   * @param {import("three").Camera} camera
   */
  constructor({ texture, size }, camera) {
    const uniforms = { atlas: { value: texture }, size: { value: size } };
    const blend = { transparent: true, premultipliedAlpha: true };
    super(new BufferGeometry(), new ShaderMaterial({ vertexShader, fragmentShader, uniforms, ...blend }));
    this.#camera = camera;
    // After the marks on the mat, and before glass.
    Object.assign(this, { frustumCulled: false, renderOrder: -0.5 });
    this.#makeRoom(512);
  }

  begin() {
    this.#count = 0;
  }

  /**
   * @param {Sheet} sheet
   * @param {ArrayLike<number>} copies a batch's numbers
   * @param {number} start of this copy's
   */
  put(sheet, copies, start) {
    this.#cards[this.#count] ??= { sheet, copies, start };
    const card = this.#cards[this.#count++];
    card.sheet = sheet;
    card.copies = copies;
    card.start = start;
  }

  end() {
    const count = this.#count;
    this.#cards.length = count;
    if (count > this.#order.length) this.#makeRoom(2 * count);
    const order = this.#order.subarray(0, count);
    for (let index = 0; index < count; index++)
      order[index] = Math.round((this.#locate(index) + 1e3) * 1e3) * MOST_CARDS + index;
    order.sort();
    for (let place = 0; place < count; place++) this.#write(order[place] % MOST_CARDS, place);
    this.geometry.drawRange.count = count * INDICES;
    this.#written.count = count * CORNERS * STRIDE;
    this.#corners.updateRanges[0] = this.#written;
    this.#corners.needsUpdate = this.visible = count > 0;
  }

  /**
   * Loads a card's matrix and middle, and gives the middle's z as the camera has it.
   * @param {number} index
   */
  #locate(index) {
    const { sheet, copies, start } = this.#cards[index];
    middle.copy(sheet.middle).applyMatrix4(matrix.fromArray(copies, start + COPY.matrix));
    return origin.copy(middle).applyMatrix4(this.#camera.matrixWorldInverse).z;
  }

  /**
   * @param {number} index
   * @param {number} place in the drawing order
   */
  #write(index, place) {
    const { sheet, copies, start } = this.#cards[index];
    const depth = this.#locate(index);
    const cells = matrix.elements;
    const eye = this.#camera.position;
    const yaw = Math.atan2(cells[8], cells[10]);
    const turn = (yaw - Math.atan2(eye.x - middle.x, eye.z - middle.z)) / (2 * Math.PI);
    const card = sheet.cards[MathUtils.euclideanModulo(Math.round(turn * HEADINGS), HEADINGS)];
    const cell = sheet.cellFor(card, copies[start + COPY.pose], copies[start + COPY.pose + 1]);

    // A lean shears the card. Tipped with its model, it could be seen edge-on.
    const girth = tilt.setFromMatrixColumn(matrix, 0).length();
    const height = tilt.setFromMatrixColumn(matrix, 1).length();
    upright.makeRotationY(yaw).scale(up.set(girth, height, girth));
    tilt.y -= height;
    up.copy(card.up).applyMatrix4(upright).addScaledVector(tilt, card.up.y);
    across.copy(card.across).applyMatrix4(upright);
    across.y += card.across.x * cells[1] + card.across.z * cells[9];
    origin.copy(card.origin).applyMatrix4(upright).add(tilt.setFromMatrixPosition(matrix));

    const { array } = this.#corners;
    let at = place * CORNERS * STRIDE;
    for (let corner = 0; corner < 2 * CORNERS; corner += 2) {
      const x = card.outline[corner];
      const y = card.outline[corner + 1];
      array[at++] = origin.x + x * across.x + y * up.x;
      array[at++] = origin.y + x * across.y + y * up.y;
      array[at++] = origin.z + x * across.z + y * up.z;
      array[at++] = depth;
      array[at++] = cell.x + (x - card.left) * card.scale;
      array[at++] = cell.y + (y - card.bottom) * card.scale;
      for (let part = 0; part < 3; part++) array[at++] = copies[start + COPY.tint + part];
      array[at++] = copies[start + COPY.pose + 2];
    }
  }

  /** @param {number} capacity */
  #makeRoom(capacity) {
    this.#order = new Float64Array(capacity);
    const corners = new InterleavedBuffer(new Float32Array(capacity * CORNERS * STRIDE), STRIDE);
    this.#corners = corners.setUsage(DynamicDrawUsage);
    const fans = Array.from({ length: capacity * INDICES }, (_, at) => {
      const [triangle, corner] = [Math.floor((at % INDICES) / 3), at % 3];
      return CORNERS * Math.floor(at / INDICES) + (corner && triangle + corner);
    });
    this.geometry.dispose();
    this.geometry
      .setIndex(fans)
      .setAttribute("position", new InterleavedBufferAttribute(corners, 3, 0))
      .setAttribute("depth", new InterleavedBufferAttribute(corners, 1, 3))
      .setAttribute("texel", new InterleavedBufferAttribute(corners, 2, 4))
      .setAttribute("paint", new InterleavedBufferAttribute(corners, 4, 6)).boundingSphere = new Sphere();
  }
}
