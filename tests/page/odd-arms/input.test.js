// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import { Input } from "../../../web/odd-arms/input/input.js";
import { keyDown, plugIn, pointer, square, tapKey, wait } from "../kit/input/hardware.js";

function inPlay() {
  document.body.innerHTML =
    "<div id=stick></div><button id=dash data-control=Dash></button><button id=nova data-control=Nova></button>";
  const [commands, pause] = [[], vi.fn()];
  const send = (name, { x, y, seat }) => commands.push([seat, name, x, y].join(" ").trim());
  const input = new Input({ send }, pause);
  input.enabled = true;
  return { input, pause, sent: () => commands.splice(0) };
}

test("the keys give every command", () => {
  const { sent, pause } = inPlay();
  for (const code of ["KeyW", "ArrowRight", "Space", "KeyQ", "KeyR", "Digit2", "Numpad3", "Escape"])
    keyDown(code);
  expect(sent()).toEqual([
    "0 move 0 -1",
    "0 move 1 -1",
    "0 dash",
    "0 nova",
    "0 reroll",
    "0 pick 1",
    "0 pick 2",
  ]);
  expect(pause).toHaveBeenCalledOnce();
});

test("a pad gives every command", () => {
  const { sent, pause } = inPlay();
  const pad = plugIn(0);
  pad.tilt(-0.5, 0.25);
  for (const button of ["A", "RT", "RB", "LT", "LB", "X", "Y", "B", "Start"]) pad.tap(button);
  expect(sent()).toEqual([
    "0 move -0.5 0.25",
    "0 dash",
    "0 dash",
    "0 nova",
    "0 nova",
    "0 reroll",
    "0 pick 0",
    "0 pick 1",
    "0 pick 2",
  ]);
  expect(pause).toHaveBeenCalledOnce();
});

test("a second finger dashes while the stick is held, and the thumb controls go at the next key", () => {
  const { input, sent } = inPlay();
  const [stick, dash, nova] = document.body.children;
  pointer(square(stick)).down({ clientX: 200, clientY: 60 });
  pointer(dash, "touch", 2).down();
  pointer(nova, "touch", 3).down();
  expect(sent()).toEqual(["0 move 1 0", "0 dash", "0 nova"]);
  expect(input.steeringOf(0)).toEqual({ x: 1, z: 0, dash: true });
  wait(100);
  expect(input.steeringOf(0).dash).toBe(false);
  expect(document.body.className).toBe("thumbs");
  tapKey("KeyW");
  expect(document.body.className).toBe("");
});

test("two halves of a keyboard and a pad give the commands of three heroes", () => {
  const { input, sent } = inPlay();
  for (const [seat, device] of ["leftKeys", "rightKeys", "pad1"].entries()) input.router.assign(device, seat);
  for (const code of ["KeyA", "ArrowDown", "Enter", "Digit1", "Digit9"]) keyDown(code);
  plugIn(1).tilt(1, 0);
  expect(sent()).toEqual(["0 move -1 0", "1 move 0 1", "1 dash", "0 pick 0", "1 pick 1", "2 move 1 0"]);
});
