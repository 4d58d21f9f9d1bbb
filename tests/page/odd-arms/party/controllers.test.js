// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import { Input } from "../../../../web/odd-arms/input/input.js";
import { Controllers } from "../../../../web/odd-arms/party/controllers.js";
import { plugIn, tapKey } from "../../kit/input/hardware.js";

/** A run in play, whose pads are plugged in and all called "pad". */
function seated(devices, plugged = devices) {
  document.body.innerHTML = "<div id=stick></div>";
  const [commands, lost, seats] = [[], vi.fn(), [...devices.keys()]];
  const send = (name, { seat }) => commands.push(`${seat} ${name}`);
  const input = new Input({ send }, vi.fn(), () => seats);
  const controllers = new Controllers(input.router);
  const pads = plugged.map((device) => device.startsWith("pad") && plugIn(Number(device[3]), { id: "pad" }));
  controllers.addEventListener("lost", lost);
  controllers.seat(seats, devices);
  input.enabled = true;
  return {
    controllers,
    pads,
    lost,
    sent: () => commands.splice(0),
    waiting: () => [...controllers.waiting.keys()],
  };
}

test("each device plays its own seat, and one without a seat plays none", () => {
  const { pads, sent } = seated(["rightKeys", "pad1", "pad0"]);
  for (const code of ["Enter", "Space", "KeyW", "Digit9"]) tapKey(code);
  for (const pad of [pads[1], pads[2], plugIn(3)]) pad.tap("RB");
  expect(sent()).toEqual(["0 dash", "0 pick", "1 nova", "2 nova"]);
});

test("an unplugged pad lets go of its hero, and gets its seat back in any place of the browser's list", () => {
  const { pads, sent, lost, waiting } = seated(["pad0", "pad1"]);
  pads[1].tilt(1, 0);
  pads[1].unplug();
  expect([sent(), lost.mock.calls.length, waiting()]).toEqual([["1 move", "1 move"], 1, [1]]);
  plugIn(2, { id: "a headset" });
  expect(waiting()).toEqual([1]);
  plugIn(3, { id: "pad" }).tap("A");
  expect([sent(), waiting()]).toEqual([["1 dash"], []]);
});

test("two pads of one make that come back in the other order keep their seats", () => {
  const { pads, controllers } = seated(["pad0", "pad1"]);
  for (const pad of pads) pad.unplug();
  for (const slot of [1, 0]) plugIn(slot, { id: "pad" });
  expect(controllers.devices).toEqual(["pad0", "pad1"]);
});

test("a seat whose pad is missing goes to a press on a free device, and never to a friend's", () => {
  const { controllers, pads, waiting } = seated(["pad0", "leftKeys", "pad2"], ["pad0"]);
  pads[0].tap("A");
  tapKey("KeyW");
  expect(waiting()).toEqual([2]);
  tapKey("ArrowUp");
  expect([waiting(), controllers.devices[2]]).toEqual([[], "rightKeys"]);
});

test("a pad without a seat may be unplugged in peace", () => {
  const { lost } = seated(["leftKeys", "rightKeys"]);
  plugIn(0).unplug();
  expect(lost).not.toHaveBeenCalled();
});
