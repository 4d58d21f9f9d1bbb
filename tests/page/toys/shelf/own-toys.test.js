// @vitest-environment happy-dom
import { keys, set } from "idb-keyval";
import { expect, test, vi } from "vitest";
import { CAT, coloursOf, convert, openPad, openTab, ShelfDialog, storeOf } from "./tabs.js";

const GLB = new File(["glTF\x02\0\0\0\x0c\0\0\0"], "slow.glb");
const worn = ({ toys }) => toys.shelf.get(toys.shelf.idIn(CAT))?.name;

/** The shelf's dialog, with "red" on the shelf and "blue" on the cat. */
async function openShelf() {
  const tab = await openPad("red", "blue");
  document.querySelector("#import")?.remove();
  const preview = { photograph: async () => undefined, show() {} };
  const host = {
    toys: tab.toys,
    showPortrait() {},
    preview: () => preview,
    wearers: () => [{ slot: CAT, words: "cat" }],
  };
  new ShelfDialog(host, () => {}).open();
  return tab;
}

const press = (words) => document.querySelector(`#import [data-say="${words}"]`).click();
const select = (name) =>
  [...document.querySelectorAll(".toy-cards button")].find((card) => card.textContent === name).click();

test("a toy is selected, renamed and copied without being worn", async () => {
  const tab = await openShelf();
  select("red");
  // As in Safari, the field keeps the focus and fires no `change`.
  document.querySelector("#import .actions input").value = "scarlet";
  press("toy.copy");
  await vi.waitFor(() => expect(tab.shelf()).toEqual({ blue: "blue", scarlet: "red", "scarlet 2": "red" }));
  expect([worn(tab), coloursOf(tab.shown.get(CAT))]).toEqual(["blue", "blue"]);
  press("toy.wear");
  await vi.waitFor(() => expect(worn(tab)).toBe("scarlet 2"));
});

test("a name goes to the toy that it was typed for", async () => {
  const tab = await openShelf();
  document.querySelector("#import .actions input").value = "navy";
  select("red");
  expect(tab.shelf()).toEqual({ navy: "blue", red: "red" });
});

test("removing a toy takes off no other", async () => {
  const tab = await openPad("red", "blue");
  await tab.toys.remove(tab.idOf("red"));
  expect([worn(tab), worn(await openTab())]).toEqual(["blue", "blue"]);
  await tab.toys.remove(tab.idOf("blue"));
  expect([tab.shown.get(CAT), worn(await openTab())]).toEqual([undefined, undefined]);
});

test("removing a toy leaves the one that another tab has put on", async () => {
  const stale = await openPad("red");
  await openPad("blue");
  await stale.toys.remove(stale.idOf("red"));
  expect(worn(await openTab())).toBe("blue");
});

test("a thumbnail does not bring back a toy that another tab has removed", async () => {
  const [stale, other] = [await openPad("red"), await openTab()];
  const id = stale.idOf("red");
  await other.toys.remove(id);
  await stale.toys.shelf.setThumbnail(id, stale.toys.shelf.get(id), new ArrayBuffer(1));
  expect((await openTab()).shelf()).toEqual({});
});

test.each([
  ["a later choice", (tab) => tab.toys.wear(CAT, tab.idOf("red")), "red"],
  ["the original, if that is restored", (tab) => tab.toys.wear(CAT, undefined), undefined],
  ["itself, if another toy is only removed", (tab) => tab.toys.remove(tab.idOf("blue")), "slow"],
])("after a slow import, the hero wears %s", async (_, meanwhile, name) => {
  const tab = await openPad("red", "blue");
  let arrive;
  convert.mockReturnValueOnce(new Promise((resolve) => (arrive = resolve)));
  const importing = tab.toys.import(CAT, GLB);
  await meanwhile(tab);
  arrive({});
  await importing;
  expect(worn(tab)).toBe(name);
});

test("full storage costs only the keeping", async () => {
  const tab = await openTab();
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("Full");
  });
  expect([await tab.toys.import(CAT, GLB), worn(tab)]).toEqual([false, "slow"]);
});

test("models from before the shelf move to it, still worn and turned, and a newer release's stay", async () => {
  const model = { name: "old.glb", imported: 5, bytes: new ArrayBuffer(8), rotation: [0, 1, 0, 0] };
  await set(CAT, { ...model, version: 1 }, storeOf("odd-arms"));
  await set("weapon:duck", { ...model, version: 2 }, storeOf("odd-arms"));
  await openTab();
  const { shelf } = (await openTab()).toys;
  expect([shelf.slots, shelf.get(shelf.idIn(CAT))]).toMatchObject([
    [CAT],
    { name: "old.glb", rotation: [0, 1, 0, 0] },
  ]);
  expect(await keys(storeOf("odd-arms"))).toEqual(["weapon:duck"]);
});
