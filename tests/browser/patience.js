// Holds back the long timers that give up on a download, until a test calls `runOutOfPatience()`.
(() => {
  const held = new Map();
  const [set, clear] = [setTimeout, clearTimeout];
  let last = 0;
  self.setTimeout = (callback, ms, ...rest) => {
    if (!(ms >= 20_000)) return set(callback, ms, ...rest);
    held.set(--last, callback);
    return last;
  };
  self.clearTimeout = (id) => held.delete(id) || clear(id);
  self.runOutOfPatience = () => {
    for (const callback of [...held.values()]) callback();
  };
})();
