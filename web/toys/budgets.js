/** A hero is seen close up and alone. A weapon is small, and flies in up to sixteen copies. */
export const BUDGETS = {
  hero: { full: 24_000, crowd: 24_000, side: 1024 },
  weapon: { full: 8000, crowd: 2500, side: 512 },
};
