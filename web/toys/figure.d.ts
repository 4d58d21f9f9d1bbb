// What the worker makes of a GLB or a drawing: plain data that crosses to the page.

/** Triangles for each level of detail, and the longest side of a texture. */
export interface Budget {
  full: number;
  crowd: number;
  side: number;
  /** The player's choice of clips. */
  clips?: Partial<ClipNumbers>;
}

/** Which of a file's clips are played. -1 is none. */
export interface ClipNumbers {
  idle: number;
  run: number;
}

/** One use of an image, with glTF's sampler and texture transform. */
export interface Mapping {
  image: number;
  channel: number;
  sampler: { wrapS?: number; wrapT?: number; magFilter?: number };
  offset: [number, number];
  scale: [number, number];
  rotation: number;
}

/** A material, less its colour, which is in the vertices. */
export interface MaterialSpec {
  unlit: boolean;
  doubleSided: boolean;
  flatShading: boolean;
  transparent: boolean;
  depthWrite: boolean;
  alphaTest: number;
  roughness: number;
  metalness: number;
  emissive: [number, number, number];
  maps: Partial<Record<"map" | "normalMap" | "roughnessMap" | "aoMap" | "emissiveMap", Mapping>>;
}

/** All that shares a look, and so one draw call. */
export interface Surface {
  look: MaterialSpec;
  attributes: Record<string, { array: Float32Array; itemSize: number }>;
  full: Uint32Array;
  crowd: Uint32Array;
}

export interface Clip {
  firstRow: number;
  rows: number;
  seconds: number;
}

export interface Rig {
  joints: number;
  /** A row for each frame, of a matrix for each joint, which moves a vertex from where it rests. */
  palette: Float32Array;
  idle: Clip;
  run: Clip;
  /** A drawn toy's other clips, by name. */
  actions?: Record<string, Clip>;
}

export interface Bone {
  name: string;
  /** -1 for the first. */
  parent: number;
  /** Where it rests. */
  place: number[];
}

/** A drawn toy's bones, one for each of its rig's joints, and the limbs that they lie in. */
export interface Skeleton {
  bones: Bone[];
  /** Each path is points of x and y, from the limb's hand or foot to the body. */
  limbs: { kind: import("./limbs/kinds.js").LimbKind; path: number[][] }[];
}

export interface Figure {
  surfaces: Surface[];
  images: Map<number, ImageBitmap>;
  /** Its lowest and highest corners, as it first stands. */
  bounds: [number[], number[]];
  rig?: Rig;
  clips?: ClipNumbers & { names: string[] };
  /** It came from a drawing, and so can be read only from the front. */
  drawn?: boolean;
  /** 1 or -1 if it is drawn from its side, and looks right or left. */
  facing?: number;
  skeleton?: Skeleton;
  /** The matrix from its x and y to the pad's. */
  toPad?: number[];
}
