// A 3D game's page around toy rules, with the real flow, sessions, saves and replays. It needs happy-dom.
import { IDBFactory } from "fake-indexeddb";
import { afterEach, beforeEach, vi } from "vitest";
import { FACTS, ToyRules } from "./toy-rules.js";

const KIT = "../../../../web/kit";
const SCREENS = `
  <main id=menu><div class=tools></div><div class=continue-place></div></main>
  <main id=hud><div class=target-place></div></main>
  <dialog id=paused>
    <form method=dialog><button value=resume></button><button value=again></button><button value=menu></button></form>
  </dialog>
  <dialog id=result>
    <form method=dialog><button value=again></button><button value=menu></button></form>
    <button id=result-more></button><div class=replay-place></div>
  </dialog>`;

/** The locks that are held, each with what waits for it. */
export const locks = new Map();
let listening = [];
let frames = [];
let now = 0;

function fakeLocks() {
  const request = async (name, { ifAvailable }, use) => {
    if (locks.has(name)) return ifAvailable ? use(null) : new Promise((freed) => locks.get(name).push(freed));
    const waiting = [];
    locks.set(name, waiting);
    await use({ name });
    locks.delete(name);
    for (const freed of waiting) freed();
  };
  const query = async () => ({ held: [...locks.keys()].map((name) => ({ name, mode: "exclusive" })) });
  return { request, query };
}

beforeEach(() => {
  localStorage.clear();
  history.replaceState(null, "", "/");
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal("navigator", { userAgent: "", onLine: true, locks: fakeLocks() });
  vi.stubGlobal("requestAnimationFrame", (callback) => frames.push(callback));
  vi.spyOn(performance, "now").mockImplementation(() => now);
  HTMLElement.prototype.togglePopover = () => {};
  // As in a browser, the event comes in a later task.
  HTMLDialogElement.prototype.close = function (answer = this.returnValue) {
    if (!this.open) return;
    Object.assign(this, { open: false, returnValue: answer });
    setImmediate(() => this.dispatchEvent(new Event("close")));
  };
  for (const target of [globalThis, document]) {
    const add = target.addEventListener.bind(target);
    vi.spyOn(target, "addEventListener").mockImplementation((...args) => {
      listening.push(() => target.removeEventListener(...args));
      add(...args);
    });
  }
});

afterEach(async () => {
  await settle();
  crash();
  vi.restoreAllMocks();
});

/** Ends the page without a word to it. */
function crash() {
  for (const stop of listening) stop();
  listening = [];
  frames = [];
  locks.clear();
}

/** Lets promises, dialogs' events and the database finish. */
export async function settle() {
  for (let turn = 0; turn < 30; turn++) await new Promise(setImmediate);
}

export const text = (selector) => document.querySelector(selector)?.textContent;
export const isOpen = (selector) => Boolean(document.querySelector(selector)?.open);
export const savedKeys = () => Object.keys(localStorage).filter((key) => /:unfinished:[^/:]+$/.test(key));

export async function press(selector, times = 1) {
  const button = document.querySelector(selector);
  for (let left = times; left > 0; left--) button.click();
  await vi.dynamicImportSettled();
  await settle();
}

/** Opens the page in place of any that is open, on the same storage. `changes` replace parts of the adapter. */
export async function openPage(changes = {}, { softwareOnly = false } = {}) {
  crash();
  vi.resetModules();
  document.body.innerHTML = SCREENS;
  const [
    { Rules },
    { GameSession },
    { Flow },
    { Replays },
    { speak },
    { askBeforeLeaving },
    words,
    kitWords,
  ] = await Promise.all(
    [
      "rules/rules",
      "rules/game-session",
      "session/flow",
      "replays/replays",
      "words/language",
      "ui/ask",
      "replays/words/en",
      "words/en",
    ].map((path) => import(`${KIT}/${path}.js`)),
  );
  speak("en", { ...kitWords.default, ...words.default, "replays.progress": "{score} points" });

  const python = new ToyRules();
  const rules = new Rules({
    python: Promise.resolve(python),
    ready: Promise.resolve(),
    arrived: new Promise(() => {}),
  }, () => {}, ["buy"]);
  const hooks = { showMenu: vi.fn(), allowInput: vi.fn(), draw: vi.fn(), finish: vi.fn(), impact: vi.fn() };
  const [stage, sounds] = [Object.assign(new EventTarget(), { softwareOnly }), {}];
  const flow = new Flow(
    { stage, modelSlots: new EventTarget(), rules, sounds },
    { ...hooks, showResult: () => document.querySelector("#result").showModal() },
  );
  const adapter = {
    title: "Toy",
    prepare: async () => true,
    describe: ({ setup }) => [setup.hero],
    category: () => "toy",
    figures: ({ score }) => [{ label: "Score", value: score }],
    progress: ({ score }) => ({ score }),
    letGo: ["move"],
    marks: {},
    pictures: () => new Promise(() => {}),
    ...changes,
  };
  const replays = new Replays({ bundle: { name: "toy", facts: FACTS }, rules, flow }, adapter);
  askBeforeLeaving(() => rules.session.autosaves);
  await vi.dynamicImportSettled();
  await settle();

  async function play(seconds, ...commands) {
    for (const name of commands) rules.send(name);
    for (let left = seconds * 10; left > 0; left--) {
      now += 100;
      for (const callback of frames.splice(0)) callback(now);
      await new Promise(setImmediate);
    }
  }

  return {
    python,
    rules,
    flow,
    replays,
    hooks,
    stage,
    sounds,
    GameSession,
    play,
    async start(hero = "cat", more = {}) {
      replays.launcher.start(() => ({ setup: { hero }, ...more }));
      await settle();
    },
    async finish(...commands) {
      await play(2, ...commands);
      await settle();
    },
    /** A game that others play too. */
    async join(hero = "guest") {
      const open = () => python.start({ seed: 1, setup: { hero }, players: ["human", "human"] });
      const transport = { open, advance: (...args) => python.advance(...args), save: python.save };
      await flow.start(() => rules.play(new GameSession("room", transport)).then(() => true));
      await settle();
    },
  };
}
