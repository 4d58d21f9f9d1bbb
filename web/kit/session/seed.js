import { inAddress } from "../base/address.js";

const SEEDS = 1e9;

/** @type {number | undefined} */
let drawn;

/** The seed that `?seed=N` fixes, or a new one. */
export function nextSeed() {
  const seed = comingSeed();
  drawn = undefined;
  return seed;
}

/** What `nextSeed` will give. */
export function comingSeed() {
  drawn ??= Math.floor(Math.random() * SEEDS);
  const asked = inAddress("seed") ?? "";
  return /^\d{1,15}$/.test(asked) ? Number(asked) : drawn;
}
