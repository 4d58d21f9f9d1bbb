// @vitest-environment happy-dom
import { expect, onTestFinished, test, vi } from "vitest";
import { Input } from "../../../web/board-breaker/input/input.js";
import { Clock } from "../../../web/kit/rules/clock.js";
import { settings } from "../../../web/kit/settings/settings.js";
import { blur, keyDown, keyUp, plugIn, tapKey, wait } from "../kit/input/hardware.js";

function opened() {
  document.body.innerHTML = "<canvas class=stage></canvas>";
  const [commands, clock, openSettings] = [[], new Clock(), vi.fn()];
  const send = (name, { x } = {}) => commands.push(x === undefined ? [name, clock.now] : [name, x]);
  const input = new Input({ clock, send, advance() {} }, { prepare() {}, play() {} }, openSettings);
  return { input, clock, commands, openSettings };
}

test("keys and a pad buy, and a held key buys once", () => {
  const { commands, openSettings } = opened();
  keyDown("Digit1");
  wait(1000);
  keyDown("Digit1", { repeat: true });
  tapKey("Numpad3");
  const pad = plugIn(0);
  for (const button of ["Y", "Start"]) pad.tap(button);
  expect(commands).toEqual([0, 2, 1].map((place) => ["buy", place]));
  expect(openSettings).toHaveBeenCalledOnce();
});

test.each([false, true])(
  "presses made while the rules load keep their length (still held: %s)",
  (stillHeld) => {
    const { input, clock, commands } = opened();
    input.wait();
    keyDown("Space");
    wait(500);
    keyUp("Space");
    expect(input.unplayedCharge).toBeCloseTo(0.5 / 0.53, 1);
    wait(60_000);
    keyDown("Space");
    wait(250);
    if (!stillHeld) {
      keyUp("Space");
      wait(5000);
    }
    input.catchUp();
    expect(commands.flat()).toEqual([
      "press",
      0,
      "release",
      0.5,
      "press",
      3.5,
      ...(stillHeld ? [] : ["release", 3.75]),
    ]);
    expect(clock.now).toBe(3.75);
  },
);

test("with two presses, the first winds up and the second swings, and leaving the page swings nothing", () => {
  settings.update(() => ({ twoPresses: true }));
  onTestFinished(() => settings.update(() => ({ twoPresses: false })));
  const { commands } = opened();
  for (let press = 0; press < 3; press++) tapKey("Space");
  blur();
  expect(commands.map(([name]) => name)).toEqual(["press", "release", "press", "cancel"]);
});
