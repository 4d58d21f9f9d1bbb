// @vitest-environment happy-dom
import { beforeEach, expect, test, vi } from "vitest";
import { classicMode } from "../../../../web/odd-arms/modes/classic.js";
import { feed } from "../../../../web/odd-arms/modes/layer.js";
import { Corners } from "../../../../web/odd-arms/party/hud/corners.js";
import { leadHud } from "../../../../web/odd-arms/party/hud/layers.js";
import { openPage } from "../battle/frames.js";
import { partyCut, rosterOf } from "./frames.js";

beforeEach(openPage);

const portraits = { show() {} };
const offer = ["sardine", "cactus", "plunger"].map((id) => ({
  id,
  kind: "orbit",
  shows: id,
  figures: { count: 3 },
}));
const texts = (selector) =>
  [...document.querySelectorAll(selector)]
    .filter((each) => !each.closest("[hidden]"))
    .map((each) => each.textContent);

function show(roster, players) {
  const send = vi.fn();
  document.querySelector("#hud").hidden = false;
  feed(
    [leadHud(classicMode(portraits).hud, roster), new Corners(portraits, roster, { send })],
    partyCut("classic", players),
  );
  return send;
}

test("each player at the screen has their own cards, with their own keys, and a buddy's stay hidden", () => {
  const send = show(rosterOf(3, [0, 2], "local", ["rightKeys", undefined, "pad0"]), [
    { offer },
    { offer },
    { offer },
  ]);
  expect(texts(".hand div kbd")).toEqual(["8", "9", "0", "X", "Y", "B"]);
  document.querySelectorAll("[data-seat='2'] .hand div button")[1].click();
  expect(send).toHaveBeenCalledWith("pick", expect.objectContaining({ seat: 2, x: 1 }));
});

test("a lone player has the solo run's cards, whatever their seat, and sees the party's kills", () => {
  show(rosterOf(2, [1], "room"), [{ kills: 5 }, { kills: 7, offer }]);
  expect([texts("#offer button b").length, texts(".hand"), texts("#kills b")]).toEqual([3, [], ["12"]]);
});

test("the camera's part of the screen ends where a lone player's cards begin", () => {
  const corners = new Corners(portraits, rosterOf(2, [0]), {});
  Object.defineProperties(document.querySelector("#offer"), {
    offsetTop: { value: 230 },
    offsetHeight: { value: 120 },
  });
  expect(corners.clear).toBeDefined();
  expect(document.querySelector("#clearing").style.maxHeight).toBe("230px");
});

test("a corner names its player, and asks for help while they are down", () => {
  show(rosterOf(3, [0, 1]), [{}, { hero: { hp: 0, down: { wound: 0.5 } } }, {}]);
  expect(texts(".status .name")).toEqual(["Player 1", "Wind me up!", "Buddy"]);
  expect(document.querySelector("[data-seat='1'] .bar").style.getPropertyValue("--fill")).toBe("0.500");
});
