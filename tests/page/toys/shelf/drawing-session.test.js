// @vitest-environment happy-dom
import { set } from "idb-keyval";
import { describe, expect, test, vi } from "vitest";
import { BLANK } from "../../../../web/toys/pad/drawing.js";
import { CAT, drawingIn, openPad, storeOf } from "./tabs.js";

describe("a toy is replaced only on the player's say", () => {
  test("drawing on it and finishing changes it", async () => {
    const tab = await openPad("red");
    await tab.drawOn("red");
    await tab.draw("blue");
    await tab.finish("both");
    expect((await openPad()).shelf()).toEqual({ both: "red,blue" });
  });

  test("one that was only looked at leaves the pad blank for the next drawing", async () => {
    const tab = await openPad("red");
    await tab.drawOn("red");
    await tab.session.open();
    await tab.draw("blue");
    await tab.finish("new");
    expect(tab.shelf()).toEqual({ red: "red", new: "blue" });
  });

  test.each([["closing the pad"], ["a reload"]])(
    "after %s, what was drawn on it becomes a new toy",
    async (how) => {
      const first = await openPad("red");
      await first.drawOn("red");
      await first.draw("blue");
      const tab = how === "a reload" ? await openPad() : first;
      await tab.session.open();
      expect(await tab.session.original()).toMatchObject({ name: "red", chosen: false });
      await tab.finish("new");
      expect(tab.shelf()).toEqual({ red: "red", new: "red,blue" });
    },
  );

  test("choosing it again goes on with its draft", async () => {
    const tab = await openPad("red");
    await tab.drawOn("red");
    await tab.draw("blue");
    await tab.drawOn("red");
    expect([tab.pad(), tab.questions, (await tab.session.original()).chosen]).toEqual(["red,blue", 0, true]);
  });

  test("a fresh start spares it", async () => {
    const tab = await openPad("red");
    await tab.drawOn("red");
    tab.history.add(BLANK);
    await tab.draw("blue");
    await tab.finish("new");
    expect(tab.shelf()).toEqual({ red: "red", new: "blue" });
  });

  test("what another tab drew on it meanwhile is spared", async () => {
    const [one, other] = [await openPad("red"), await openPad()];
    for (const tab of [one, other]) await tab.drawOn("red");
    await one.draw("green");
    await other.draw("blue");
    const replacing = await other.session.original();
    await one.finish("first");
    await other.session.finish({ name: "second", slot: CAT, replacing });
    expect((await openPad()).shelf()).toEqual({ first: "red,green", second: "red,blue" });
  });
});

describe("a draft is replaced only on the player's say", () => {
  test.each([
    ["a surprise or an outline", (tab) => tab.session.replace(drawingIn("gold"), { readyMade: true })],
    ["a picture", (tab) => tab.session.replace(drawingIn("gold"))],
    ["a toy to draw on", (tab) => tab.drawOn("gold")],
  ])("%s asks, and can be undone", async (_, bring) => {
    const tab = await openPad("gold");
    await tab.draw("red");
    expect([await bring(tab), tab.pad(), (await openPad()).pad()]).toEqual([false, "red", "red"]);
    tab.answer = true;
    expect([await bring(tab), tab.pad()]).toEqual([true, "gold"]);
    tab.history.go(-1);
    expect(tab.pad()).toBe("red");
  });

  test("one surprise follows another unasked, until it is drawn on", async () => {
    const tab = await openPad();
    const surprise = (colour) => tab.session.replace(drawingIn(colour), { readyMade: true });
    await surprise("red");
    await surprise("gold");
    await tab.draw("blue");
    await surprise("green");
    expect([tab.pad(), tab.questions]).toEqual(["gold,blue", 1]);
  });

  test("Clear can be undone after a reload", async () => {
    const first = await openPad();
    await first.draw("red");
    first.history.add(BLANK);
    await first.session.others();
    const tab = await openPad();
    expect(tab.pad()).toBe("");
    tab.history.go(-1);
    expect(tab.pad()).toBe("red");
  });

  test("two tabs each keep theirs, and both can be reached after a reload", async () => {
    const one = await openPad();
    await one.draw("red");
    const other = await openPad();
    await other.draw("blue");
    await one.draw("green");
    const tab = await openPad();
    const seen = [tab.pad()];
    await tab.session.showOther();
    expect([...seen, tab.pad()].sort()).toEqual(["red,blue", "red,green"]);
  });

  test("finishing in one tab leaves what another has gone on with", async () => {
    const one = await openPad();
    await one.draw("red");
    await (await openPad()).draw("blue");
    await one.finish("red");
    expect((await openPad()).pad()).toBe("red,blue");
  });

  test("a finished drawing leaves no draft", async () => {
    await openPad("red");
    const tab = await openPad();
    expect([tab.pad(), tab.history.canGo(-1)]).toEqual(["", false]);
  });

  test("one that the shelf could not store outlasts the next drawing", async () => {
    const tab = await openPad();
    await tab.draw("red");
    const full = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
      throw new DOMException("Full");
    });
    await tab.finish("red");
    full.mockRestore();
    await tab.draw("blue");
    await tab.finish("blue");
    expect((await openPad()).pad()).toBe("red");
  });

  test("one that was stored without a revision opens, and is gone once finished", async () => {
    await set("draft", { version: 1, ...drawingIn("red") }, storeOf("toys-draft"));
    const tab = await openPad();
    await tab.draw("blue");
    await tab.finish("old");
    expect([tab.shelf(), (await openPad()).pad()]).toEqual([{ old: "red,blue" }, ""]);
  });
});
