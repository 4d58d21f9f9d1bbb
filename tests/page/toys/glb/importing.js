// The page's importer, with a stand-in for the browser's image decoder.
import { Vector3 } from "three";
import { expect, vi } from "vitest";
import words from "../../../../web/odd-arms/words/toys/en.js";
import { BUDGETS } from "../../../../web/toys/budgets.js";
import { figureOf } from "../../../../web/toys/glb/figure-of.js";
import { readGlb } from "../../../../web/toys/glb/read/sniff.js";
import { ToyModel } from "../../../../web/toys/model/toy-model.js";
import { refusalIn } from "../../../../web/toys/refusal.js";

vi.stubGlobal("createImageBitmap", async () => ({ close() {} }));

export const imported = async (file, budget = BUDGETS.hero) =>
  figureOf(await readGlb(new Blob([file.bytes ?? file])), budget);

/** What the player would be told, which is empty if the file is taken. */
export const complaintOf = (file) =>
  imported(file).then(
    () => "",
    (error) => {
      const { reason, values } = refusalIn(error);
      return words[`refused.${reason}`].replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString("en"));
    },
  );

/** As it stands in a slot of size 2. */
export function placed(figure, use = "hero") {
  const model = new ToyModel(figure, { use, shape: { anchor: "centre", size: 2 } }).placed([0, 0, 0, 1]);
  return {
    model,
    span: model.box.getSize(new Vector3()).toArray(),
    middle: model.box.getCenter(new Vector3()).length(),
  };
}

/** Negative for a shape that is inside out. */
export function volumeOf(position, corners) {
  let volume = 0;
  for (let at = 0; at < corners.length; at += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => new Vector3().fromArray(position, 3 * corners[at + corner]));
    volume += a.dot(b.cross(c)) / 6;
  }
  return volume;
}

export const near = (values, digits = 1) => values.map((value) => expect.closeTo(value, digits));
