// Python is the longest wait, so a game's page starts its worker before the page's own code has come.
import { GAMES } from "../layout.js";
import { bridgeOf } from "../python/rules.js";

/** Runs in the page's first script, so it may use nothing outside itself. `RulesWorker` takes the worker over. */
export function startEarly() {
  const { worker: script, home, rules, facts } = document.currentScript?.dataset ?? {};
  // A page without an origin may start no worker, which it will explain.
  if (!(script && home && rules && facts) || origin === "null") return;
  const { runtime, ...bundled } = JSON.parse(facts);
  const whole = (/** @type {string} */ url) => new URL(url, location.href).href;
  const worker = new Worker(script, { type: "module" });
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(
    {
      early: [
        { ...runtime, home: whole(home) },
        { ...bundled, url: whole(rules) },
      ],
    },
    [port2],
  );
  // The page then starts one of its own, and says why that fails.
  worker.onerror = () => delete window.earlyPython;
  window.earlyPython = { worker, progress: port1 };
}

/**
 * What `startEarly` must be told, as attributes of its script.
 * @param {string} page its path in the site
 * @param {import("vite").Rolldown.OutputBundle} bundle
 * @param {{folder: string}} runtime as `virtual:runtime` has it
 */
export function earlyAttributes(page, bundle, runtime) {
  const game = GAMES.find((name) => page === `/${name}/index.html`);
  if (!game) return "";
  const asset = (/** @type {string} */ prefix) =>
    /** @type {import("vite").Rolldown.OutputAsset} */ (
      Object.values(bundle).find(({ fileName }) => fileName.startsWith(`assets/${prefix}-`))
    );
  const rules = asset(`${game}-rules`);
  const paths = { worker: asset("worker").fileName, home: runtime.folder, rules: rules.fileName };
  const places = Object.entries(paths).map(([name, path]) => ` data-${name}="../${path}"`);
  const facts = { runtime, game, bridge: bridgeOf(game), size: rules.source.length };
  return `${places.join("")} data-facts='${JSON.stringify(facts)}'`;
}
