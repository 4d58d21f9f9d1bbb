// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { readCode, writeCode } from "../../../../web/kit/replays/challenges/code.js";
import { openPage, press, text } from "../session/page.js";

const RELEASED = "PB11KmnSf1xF0QN7Iny9CcMfoao17XcaoEaKzDOeyFDBhQhxZLp51KEdv3rFUgEgBZibHWVjLMQAELYql2zDUJM";
const CHALLENGE = {
  edition: "first",
  seed: 77,
  setup: { hero: "frog" },
  players: ["human"],
  seats: [0],
  figures: { score: 2 },
  byBot: true,
};
const CODE = writeCode("toy", CHALLENGE);

test("a released code reads, and is written, as it was", () => {
  const { game, ...challenge } = readCode(RELEASED);
  expect([game, challenge.figures.score]).toEqual(["odd-arms", 1730]);
  expect(writeCode(game, challenge)).toBe(RELEASED);
});

test("any one wrong character shows", () => {
  for (let at = 5; at < CODE.length; at++)
    expect(readCode(CODE.slice(0, at) + (CODE[at] === "7" ? "8" : "7") + CODE.slice(at + 1))).toBe("altered");
});

test.each([
  [CODE.slice(0, -3), "cut short"],
  [`${CODE.slice(0, 20)}${CODE[20] === "7" ? "8" : "7"}${CODE.slice(21)}`, "mistake"],
  ["hello", "no challenge code"],
  [CODE.replace("PB1", "PB2"), "newer release"],
  [writeCode("toy", { ...CHALLENGE, edition: "ninth" }), "newer release"],
  [RELEASED, "another game: ODD ARMS"],
  [`My PB1 run, beat it: “${CODE.match(/.{1,7}/g).join("-\u200b\n> ")}” See you`, "A bot’s result to beat"],
])("the menu's field answers %s", async (message, words) => {
  await openPage();
  await press("#open-replays");
  document.querySelector("#code-field").value = message;
  await press("#replays form button");
  expect(text("#challenge-card") ?? text("#code-fault")).toContain(words);
});

test.each([".", ")", ").", "]", ">", "。", "%29", "!”"])(
  "a link works with %s stuck to it",
  async (stuck) => {
    history.replaceState(null, "", `/?challenge=${CODE}${stuck}`);
    const first = await openPage();
    await press("#accept-challenge", 2);
    expect([first.flow.phase, first.rules.session.config.seed, location.search]).toEqual(["battle", 77, ""]);

    localStorage.clear();
    history.replaceState(null, "", `/?seed=12${stuck}`);
    const second = await openPage();
    await second.start();
    expect(second.rules.session.config.seed).toBe(12);
  },
);

test.each([
  [1, "The challenge stands."],
  [2, "A dead heat!"],
  [3, "You beat the challenge!"],
])("a score of %i gets its verdict", async (score, verdict) => {
  const { start, finish } = await openPage();
  await start("frog", { target: CHALLENGE });
  await finish(...Array(score).fill("score"), "loss");
  expect([text("#challenge-verdict b"), text("#challenge")]).toEqual([verdict, "Send your answer"]);
});
