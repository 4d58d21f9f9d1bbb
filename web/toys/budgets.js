/**
 * A hero is seen close up and alone, and so is a boss. A weapon is small, and flies in up to sixteen copies.
 * An enemy comes in 180, each with a shadow.
 */
export const BUDGETS = {
  hero: { full: 24_000, crowd: 24_000, side: 1024 },
  boss: { full: 14_000, crowd: 14_000, side: 1024 },
  enemy: { full: 6000, crowd: 700, side: 384 },
  weapon: { full: 8000, crowd: 2500, side: 512 },
};

/** @param {import("./model/toy-model.js").Role} role */
export const budgetFor = ({ use }) =>
  BUDGETS[use === "hero" || use === "boss" || use === "enemy" ? use : "weapon"];
