// @vitest-environment happy-dom
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { CameraInput } from "../../../web/crazy-tanks/input/camera-input.js";
import { Input } from "../../../web/crazy-tanks/input/input.js";
import { TurnController } from "../../../web/crazy-tanks/input/turn-controller.js";
import { settings } from "../../../web/kit/settings/settings.js";
import { blur, hideTab, keyDown, keyUp, plugIn, pointer, square, tapKey } from "../kit/input/hardware.js";

const fakeWorld = () => ({
  camera: { bearing: 0 },
  drag: vi.fn(),
  director: { view: "tank", free: false, steer: vi.fn(), chooseNext: vi.fn() },
});

function inPlay() {
  document.body.innerHTML =
    "<button id=fire></button><p id=move><i class=stick></i></p><p id=aim><i class=stick></i></p>";
  const tank = (team) => ({
    team,
    own: true,
    power: 50,
    ammo: 0,
    target: 1,
    jumps: 1,
    stock: [undefined, 0, 2],
  });
  const state = { phase: "aiming", seat: 0, tanks: [0, 1, 2].map(tank) };
  const commands = [];
  const send = (name, { x, y, seat }) => {
    const numbers = [x, y].flatMap((number) => (number === undefined ? [] : Math.round(number * 100) / 100));
    return commands.push([seat, name, ...numbers].join(" "));
  };
  const controller = new TurnController({ current: { state }, clock: { speed: 1 }, send });
  const world = fakeWorld();
  const input = new Input(controller, world, () => {
    input.enabled = false;
  });
  input.enabled = true;
  const finger = (selector, id) => pointer(square(document.querySelector(selector)), "touch", id);
  return { input, controller, state, world, finger, sent: () => commands.splice(0) };
}

test("the keys give every order", () => {
  const { sent } = inPlay();
  for (const code of ["ArrowUp", "KeyE", "KeyE", "KeyT", "Digit3", "KeyR", "Space"]) tapKey(code);
  expect(sent()).toEqual([
    "0 turn 0 1",
    "0 turn 0 0",
    "0 power 51",
    "0 power 52",
    "0 target 2",
    "0 ammo 2",
    "0 jump",
    "0 charge",
    "0 fire",
  ]);
});

test("a pad gives every order, and X passes over a shell that has run out", () => {
  const { sent } = inPlay();
  const pad = plugIn(0);
  for (const button of ["Left", "LB", "Y", "X", "LT", "A"]) pad.tap(button);
  expect(sent()).toEqual([
    "0 turn -1 0",
    "0 turn 0 0",
    "0 power 49",
    "0 target 2",
    "0 ammo 2",
    "0 jump",
    "0 charge",
    "0 fire",
  ]);
});

test("driving follows the camera, and the aim pad turns one way at a time", () => {
  const { input, world, finger, sent } = inPlay();
  finger("#move .stick", 1).down({ clientX: 60, clientY: 0 });
  finger("#aim .stick", 2).down({ clientX: 70, clientY: 40 });
  world.camera.bearing = 90;
  input.update(0.016, 0);
  expect(sent()).toEqual(["0 drive 0 -1", "0 turn 0 0.5", "0 drive 1 0"]);
});

test("a held power key waits, and then runs", () => {
  const { input, controller } = inPlay();
  keyDown("KeyE");
  const powers = [0.25, 0.5].map((seconds) => {
    input.update(seconds, 0);
    return controller.read("power");
  });
  expect(powers).toEqual([51, 62]);
});

test("a charge locks everything else", () => {
  const { sent } = inPlay();
  keyDown("Space");
  for (const code of ["KeyW", "ArrowLeft", "KeyE", "KeyT", "Digit3", "KeyR"]) tapKey(code);
  keyUp("Space");
  expect(sent()).toEqual(["0 charge", "0 fire"]);
});

test.each([
  ["a blur", blur],
  ["a hidden tab", hideTab],
  ["a pause", () => tapKey("Escape")],
])("%s cancels a charge", (_, interrupt) => {
  const { sent } = inPlay();
  keyDown("Space");
  interrupt();
  keyUp("Space");
  expect(sent()).toEqual(["0 charge", "0 cancel"]);
});

test.each([
  ["cancel", {}],
  ["move", { clientY: -30 }],
])("a thumb's %s off Fire cancels a charge", (how, where) => {
  const { finger, sent } = inPlay();
  const thumb = finger("#fire");
  thumb.down();
  thumb[how](where);
  thumb.up();
  expect(sent()).toEqual(["0 charge", "0 cancel"]);
});

test("the keys play for whoever is on turn, and a seated pad only on its own turn", () => {
  const { input, state, sent } = inPlay();
  input.router.assign("pad0", 1);
  const pad = plugIn(0);
  keyDown("Space");
  for (const button of ["Up", "A"]) pad.tap(button);
  expect(sent()).toEqual(["0 charge"]);
  keyUp("Space");
  state.seat = 1;
  pad.tap("LT");
  tapKey("KeyR");
  expect(sent()).toEqual(["0 fire", "1 jump", "1 jump"]);
});

test("nothing is sent for a tank that another plays", () => {
  const { state, sent } = inPlay();
  state.tanks[0].own = false;
  for (const code of ["KeyW", "KeyE", "KeyT", "Space"]) tapKey(code);
  expect(sent()).toEqual([]);
});

describe("the camera", () => {
  function watching() {
    const [picture, world] = [document.body.appendChild(document.createElement("canvas")), fakeWorld()];
    new CameraInput(picture, world);
    return { picture, world };
  }

  test("is dragged by one finger that does more than tremble, and zoomed by two", () => {
    const { picture, world } = watching();
    const finger = pointer(picture);
    finger.down();
    for (const clientX of [3, 30]) finger.move({ clientX });
    pointer(picture, "touch", 2).down({ clientX: 129 });
    finger.move({ clientX: 80 });
    expect(world.drag.mock.calls).toEqual([[30, 0]]);
    expect(world.director.steer.mock.calls).toEqual([[0, 0, 2]]);
  });

  test.each([
    ["touch", { width: 160 }],
    ["pen", {}],
  ])("is dragged by %s beside a resting hand", (kind, size) => {
    const { picture, world } = watching();
    pointer(picture, "touch", 2).down({ clientX: 200, ...size });
    const drag = pointer(picture, kind);
    drag.down();
    drag.move({ clientX: 30 });
    expect(world.drag.mock.calls).toEqual([[30, 0]]);
  });

  test("takes the game's keys in a replay, where a held V changes the view once", () => {
    const { world } = watching();
    world.director.free = true;
    keyDown("KeyV");
    keyDown("KeyV", { repeat: true });
    keyDown("KeyL");
    expect(world.director.chooseNext).toHaveBeenCalledOnce();
    expect(world.drag.mock.calls[0][0]).toBeGreaterThan(0);
  });
});

test("with two presses, the first charges and the second fires, and a pause fires nothing", () => {
  settings.update(() => ({ twoPresses: true }));
  onTestFinished(() => settings.update(() => ({ twoPresses: false })));
  const { sent, finger } = inPlay();
  tapKey("Space");
  expect(sent()).toEqual(["0 charge"]);
  finger("#fire").tap();
  expect(sent()).toEqual(["0 fire"]);
  for (const code of ["Space", "Escape"]) tapKey(code);
  expect(sent()).toEqual(["0 charge", "0 cancel"]);
});
