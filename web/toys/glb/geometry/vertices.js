import { BufferAttribute, BufferGeometry, Matrix4, Vector3 } from "three";

/**
 * @param {BufferAttribute | import("three").InterleavedBufferAttribute | undefined} source
 * @param {number} count
 * @param {number[]} [blank] stands in for what the source lacks
 */
export function floats(source, count, blank = [0, 0, 0, 0]) {
  const size = blank.length;
  const array = new Float32Array(count * size);
  for (let part = 0; part < size; part++) {
    const given = source && part < source.itemSize;
    for (let i = 0; i < count; i++)
      array[i * size + part] = given ? source.getComponent(i, part) : blank[part];
  }
  return new BufferAttribute(array, size);
}

/**
 * A geometry of some of another's vertices, in a new order.
 * @param {BufferGeometry} geometry
 * @param {Uint32Array} picks
 */
export function gather(geometry, picks) {
  const picked = new BufferGeometry();
  for (const [name, { array, itemSize }] of Object.entries(geometry.attributes)) {
    const values = new Float32Array(picks.length * itemSize);
    for (let i = 0; i < values.length; i++) {
      values[i] = array[picks[Math.floor(i / itemSize)] * itemSize + (i % itemSize)];
    }
    picked.setAttribute(name, new BufferAttribute(values, itemSize));
  }
  return picked;
}

/**
 * Moves each vertex by the blend of its four joints' matrices.
 * @param {BufferGeometry} geometry
 * @param {ArrayLike<number>} joints
 * @param {ArrayLike<number>} weights
 * @param {Float32Array} palette
 */
export function deform({ attributes: { position, normal } }, joints, weights, palette) {
  const [blend, vector] = [new Matrix4(), new Vector3()];
  for (let i = 0; i < position.count; i++) {
    const cells = blend.elements.fill(0);
    for (let tie = i * 4; tie < i * 4 + 4; tie++) {
      if (weights[tie] === 0) continue;
      for (let cell = 0; cell < 16; cell++) cells[cell] += weights[tie] * palette[joints[tie] * 16 + cell];
    }
    vector.fromBufferAttribute(position, i).applyMatrix4(blend);
    position.setXYZ(i, vector.x, vector.y, vector.z);
    if (!normal) continue;
    vector.fromBufferAttribute(normal, i).transformDirection(blend);
    normal.setXYZ(i, vector.x, vector.y, vector.z);
  }
}

/**
 * Where a surface's vertices are as its figure first stands, which a skin's own numbers do not tell.
 * @param {import("../../figure.js").Surface["attributes"]} attributes
 * @param {import("../../figure.js").Rig} [rig]
 * @param {number} [row] of the rig's palette, for another pose
 */
export function standing({ position, joints, weights }, rig, row = 0) {
  const points = new BufferAttribute(position.array.slice(), 3);
  const palette = rig?.palette.subarray(16 * rig.joints * row);
  if (palette)
    deform(new BufferGeometry().setAttribute("position", points), joints.array, weights.array, palette);
  return points;
}
