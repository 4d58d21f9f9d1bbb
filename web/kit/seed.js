const SEEDS = 1e9;

/** The seed that `?seed=N` fixes, or a new one. */
export function nextSeed() {
  const asked = new URLSearchParams(location.search).get("seed") ?? "";
  return /^\d{1,15}$/.test(asked) ? Number(asked) : Math.floor(Math.random() * SEEDS);
}
