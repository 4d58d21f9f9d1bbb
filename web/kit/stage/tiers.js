/** @import { Object3D } from "three" */

/**
 * Gives an object properties that depend on the quality, such as a cheaper material on Low.
 * @template {Object3D} Thing
 * @param {Thing} object
 * @param {{high: Partial<Thing>, low: Partial<Thing>}} tiers
 */
export function tiered(object, tiers) {
  Object.assign(object.userData, { tiers, tier: undefined });
  return object;
}

/**
 * @param {Object3D} root
 * @param {"high" | "low"} tier
 * @param {boolean} [hiddenToo] a frame needs only what shows
 */
export function applyTier(root, tier, hiddenToo = false) {
  const { userData } = root;
  if (userData.tiers && userData.tier !== tier) {
    Object.assign(root, userData.tiers[tier]);
    userData.tier = tier;
  }
  if (root.visible || hiddenToo) for (const child of root.children) applyTier(child, tier, hiddenToo);
}
