// The converter behind `playbench models import`. For each line of JSON on stdin, a file and its slot,
// it prints one: the model, or why it is refused.
import { openAsBlob } from "node:fs";
import { createInterface } from "node:readline";
import words from "../../web/odd-arms/words/toys/en.js";
import { readGlb } from "../../web/toys/glb/read/sniff.js";
import { refusalIn } from "../../web/toys/refusal.js";
import { convert } from "./convert.js";

for await (const line of createInterface(process.stdin)) {
  const { path, mostBytes, slot, facing } = JSON.parse(line);
  const answer = await readGlb(await openAsBlob(path), mostBytes)
    .then((bytes) => convert(bytes, slot, facing))
    .catch(explained);
  process.stdout.write(`${JSON.stringify(answer)}\n`);
}

/** @param {unknown} error a file that breaks the format can trip any line of a decoder */
function explained(error) {
  const { reason, values } = refusalIn(error);
  const sentence = Reflect.get(words, `refused.${reason}`) ?? "";
  const quote = (/** @type {string} */ _, /** @type {string} */ name) => values[name].toLocaleString("en");
  return { reason, values, words: sentence.replace(/\{(\w+)\}/g, quote) };
}
