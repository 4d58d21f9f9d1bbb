import { readFileSync } from "node:fs";
import jpeg from "jpeg-js";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { noSamples, SAMPLES } from "../samples.js";
import { lifted } from "./sources.js";

function read(name) {
  const bytes = readFileSync(SAMPLES + name);
  return name.endsWith(".jpg") ? jpeg.decode(bytes) : PNG.sync.read(bytes);
}

/** A published silhouette, whose corner lies at a place in the picture. */
function silhouette(name, left = 0, top = 0) {
  const { data, width } = read(`drawings/${name}.mask.png`);
  return (x, y) => x >= left && x < left + width && data[4 * ((y - top) * width + x - left)] > 127;
}

describe.skipIf(noSamples)("real drawings", () => {
  test.each(["marker", "crayon", "faint-pencil"])("%s matches its silhouette", (name) => {
    expect(lifted(read(`drawings/${name}.png`)).overlap(silhouette(name))).toBeGreaterThan(0.9);
  });

  test.each([
    ["shadow.jpg", 150, 150],
    ["white-margin.jpg", 352, 285],
    ["white-on-clear.png", 150, 150],
  ])("%s gives the figure alone, with dark hair on a white body", (name, left, top) => {
    const figure = lifted(read(`faults/${name}`));
    expect(figure.overlap(silhouette("marker", left, top))).toBeGreaterThan(0.85);
    expect(Math.min(...figure.colourAt(left + 210, top + 40))).toBeLessThan(90);
    expect(Math.min(...figure.colourAt(left + 365, top + 470))).toBeGreaterThan(240);
  });
});
