// Tells which games other tabs are playing. A browser frees a tab's locks however the tab ends.
// Plain HTTP has no locks: there a game is offered to every tab, and stops in the one that had it before.

/**
 * @param {string} name
 * @returns {Promise<(() => void) | undefined>} what frees it, or nothing if another tab has it
 */
export function lock(name) {
  return new Promise((resolve) => {
    const unguarded = () => resolve(() => {});
    if (!navigator.locks) return unguarded();
    navigator.locks
      .request(name, { ifAvailable: true }, (granted) =>
        granted ? new Promise((free) => resolve(() => free(undefined))) : resolve(undefined),
      )
      .catch(unguarded);
  });
}

export async function lockedNames() {
  const locks = await navigator.locks?.query().catch(() => undefined);
  return (locks?.held ?? []).filter(({ mode }) => mode === "exclusive").map(({ name }) => name);
}

/** @param {string} name */
export const untilFreed = (name) => navigator.locks.request(name, { mode: "shared" }, () => {});
