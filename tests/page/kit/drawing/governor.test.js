import { expect, test } from "vitest";
import { Governor } from "../../../../web/kit/stage/governor.js";
import { halfFloatSupport } from "../../../../web/kit/stage/half-float.js";

/** @type {(governor: Governor, seconds: number, ms: number) => [string, number]} */
function after(governor, seconds, ms) {
  for (let frame = 0; frame < (1000 * seconds) / ms; frame++) governor.watch(ms / 1000);
  return [governor.step.tier, governor.step.ratio];
}

test("Auto steps down when frames are slow, and back up after longer each time", () => {
  const governor = new Governor();
  expect(after(governor, 2, 16)).toEqual(["high", 2]);
  expect(after(governor, 3, 33)).toEqual(["high", 1]);
  expect(after(governor, 3, 100)).toEqual(["low", 1]);
  expect(after(governor, 10, 16)).toEqual(["low", 1]);
  expect(after(governor, 10, 16)).toEqual(["high", 1]);
  expect(after(governor, 20, 16)).toEqual(["high", 2]);
});

test.each(
  /** @type {const} */ ([
    [{ softwareOnly: true }, "auto", "low"],
    [{ softwareOnly: true }, "high", "high"],
    [{ canDrawHigh: false }, "auto", "low"],
    [{ canDrawHigh: false }, "high", "low"],
  ]),
)("with %o, %s draws %s", (device, quality, tier) => {
  const governor = Object.assign(new Governor(), device);
  governor.allow(quality);
  expect(after(governor, 60, 16)[0]).toBe(tier);
  expect([...governor.tiers]).toEqual([tier]);
});

test.each([
  ["EXT_color_buffer_float", [8, 4, 2], { drawable: true, samples: 4 }],
  ["EXT_color_buffer_half_float", [2], { drawable: true, samples: 2 }],
  ["EXT_color_buffer_float", [], { drawable: true, samples: 0 }],
  ["none", [4], { drawable: false, samples: 0 }],
])("a GPU with %s and the sample counts %j", (extension, counts, support) => {
  const context = {
    getExtension: (/** @type {string} */ name) => (name === extension ? {} : null),
    getInternalformatParameter: () => Int32Array.from(counts),
  };
  expect(halfFloatSupport(/** @type {any} */ (context))).toEqual(support);
});
