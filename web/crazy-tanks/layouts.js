// Written from playbench.rules.crazy_tanks.protocol by `python -m tools.protocol`.

export const ARC_ROW = { stride: 3, x: 0, y: 1, z: 2 };
