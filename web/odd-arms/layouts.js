// Written from playbench.rules.odd_arms.protocol by `python -m tools.protocol`.

export const PIECE_ROW = { stride: 3, serial: 0, x: 1, z: 2 };
export const CRYSTAL_ROW = { stride: 4, serial: 0, x: 1, z: 2, xp: 3 };
export const ENEMY_ROW = { stride: 4, serial: 0, x: 1, z: 2, kind: 3 };
export const POSE_ROW = { stride: 5, serial: 0, pose: 1, progress: 2, facing: 3, statuses: 4 };
export const PROJECTILE_ROW = { stride: 6, serial: 0, x: 1, z: 2, kind: 3, angle: 4, progress: 5 };
export const PATCH_ROW = { stride: 6, serial: 0, x: 1, z: 2, kind: 3, radius: 4, progress: 5 };
