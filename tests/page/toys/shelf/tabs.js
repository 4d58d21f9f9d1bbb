// Tabs that share one browser's storage. A figure, which needs workers and a GPU, is here only its source.
import "fake-indexeddb/auto";
import { clear } from "idb-keyval";
import { beforeEach, vi } from "vitest";
import { objectStore } from "../../../../web/kit/storage/database.js";
import { DrawingSession } from "../../../../web/toys/shelf/drawing-session.js";
import { OwnToys } from "../../../../web/toys/shelf/own-toys.js";

vi.mock("../../../../web/toys/drawing-jobs.js", () => ({
  mouldDrawing: async (source) => ({ ...source, images: new Map() }),
}));
vi.mock("../../../../web/toys/glb/convert.js", () => ({ convert: vi.fn(async (source) => source) }));
vi.mock("../../../../web/toys/model/toy-model.js", () => ({
  ToyModel: class {
    constructor(figure) {
      this.figure = figure;
    }
    placed() {
      return this.figure;
    }
    dispose() {}
  },
}));

vi.mock("../../../../web/kit/ui/notice.js", () => ({ notice() {} }));

export const { convert } = await import("../../../../web/toys/glb/convert.js");
export const { ShelfDialog } = await import("../../../../web/toys/ui/shelf-dialog.js");
export const CAT = "hero:cat";
export const storeOf = (name) => objectStore(`playbench:${name}`);

beforeEach(async () => {
  vi.restoreAllMocks();
  for (const name of ["toys", "toys-worn", "toys-draft", "odd-arms"]) await clear(storeOf(name));
});

export const mark = (colour) => ({ kind: "stroke", colour, points: [1, 2, 3, 4], width: 7 });
export const drawingIn = (...colours) => ({ marks: colours.map(mark), stamps: [] });
export const coloursOf = ({ marks }) => marks.map(({ colour }) => colour).join();

/** A page that has just loaded. Its player gives `answer` to any question. */
export async function openTab() {
  const shown = new Map();
  const toys = new OwnToys({ override: (slot, model) => shown.set(slot, model) }, () => ({ use: "hero" }));
  await toys.load([]);
  await toys.shelf.readAll();
  const tab = { toys, shown, answer: false, questions: 0 };
  const ask = async () => Boolean(++tab.questions && tab.answer);
  const session = new DrawingSession(toys, { ask, prepare: async () => {} });
  const { history } = session;
  const idOf = (name) => toys.shelf.ids.find((id) => toys.shelf.get(id).name === name);
  return Object.assign(tab, {
    session,
    history,
    idOf,
    pad: () => coloursOf(history.drawing),
    shelf: () =>
      Object.fromEntries(
        toys.shelf.ids.map((id) => toys.shelf.get(id)).map(({ name, source }) => [name, coloursOf(source)]),
      ),
    /** Resolves once the draft is stored. */
    async draw(colour) {
      history.add({ ...history.drawing, marks: [...history.drawing.marks, mark(colour)] });
      await session.others();
    },
    drawOn: (name) => session.open({ ...toys.shelf.get(idOf(name)).source, of: idOf(name) }),
    /** As the naming form does if its tick is left alone. */
    async finish(name) {
      const original = await session.original();
      await session.finish({ name, slot: CAT, replacing: original?.chosen ? original : undefined });
    },
  });
}

/** With the pad open, after making toys of one stroke that are named after its colour. */
export async function openPad(...colours) {
  const tab = await openTab();
  await tab.session.open();
  for (const colour of colours) {
    await tab.draw(colour);
    await tab.finish(colour);
  }
  return tab;
}
