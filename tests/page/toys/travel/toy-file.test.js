// @vitest-environment happy-dom
import { Blob } from "node:buffer";
import { readFileSync } from "node:fs";
import { crc32, gunzipSync, gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { toBase64 } from "../../../../web/kit/base/packing.js";
import { linkWithToy, toyInLink } from "../../../../web/kit/base/toy-link.js";
import { creature } from "../../../../web/toys/pad/creature.js";
import { TOY_LIMITS } from "../../../../web/toys/travel/limits.js";
import { packToy, toyAsText, unpackToy } from "../../../../web/toys/travel/toy-file.js";

vi.stubGlobal("Blob", Blob);

const stroke = (points, width = 15) => ({ kind: "stroke", colour: "#f4472f", width, points });
const shape = (path) => ({ kind: "shape", colour: "#fff", path });
const drawing = (fields) => ({ marks: [], stamps: [], ...fields });
const many = (count, item) => Array.from({ length: count }, () => item);

const TOY = {
  format: "playbench-toy",
  version: 1,
  name: "Bo",
  drawing: drawing({ marks: [stroke([2, 2])] }),
};
const fileOf = (fields) => new Blob([gzipSync(JSON.stringify({ ...TOY, ...fields }))]);
const drawn = (fields) => fileOf({ drawing: drawing(fields) });

function chunk(name, data = Buffer.alloc(0)) {
  const body = Buffer.concat([Buffer.from(name), data]);
  const [length, check] = [data.length, crc32(body)].map((value) =>
    Buffer.from(value.toString(16).padStart(8, "0"), "hex"),
  );
  return Buffer.concat([length, body, check]);
}

function png(side, ...chunks) {
  const header = Buffer.from("00000000000000000806000000", "hex");
  for (const at of [0, 4]) header.writeUInt32BE(side, at);
  return Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), chunk("IHDR", header), ...chunks]);
}
const PIXELS = [chunk("IDAT", Buffer.from("pixels")), chunk("IEND")];

test("a toy arrives with its lines, limbs and power, and nothing else of the shelf's", async () => {
  const source = drawing({
    marks: [stroke([10, 20.5, 400, -3]), { kind: "erase", width: 30, points: [5, 5], mirror: true }],
    stamps: [{ name: "crown", x: 1, y: 2, size: 1.4 }],
    limbs: [{ x: 3, y: 4, kind: "leg" }],
    openGaps: true,
  });
  const toy = { name: "<b>Bo</b> 🐙", source, power: { id: "dash:ice", name: "Frosty" } };
  const file = await packToy({
    ...toy,
    made: 1234567,
    thumbnail: new ArrayBuffer(9),
    source: { ...source, of: "1234567" },
  });
  expect(await unpackToy(file)).toEqual(toy);
  expect(gunzipSync(await file.arrayBuffer()).toString()).not.toMatch(/1234567|thumbnail/);
});

test("a file of version 1 opens whole", async () => {
  const { name, power, source } = await unpackToy(new Blob([readFileSync("tests/released/blob.toy")]));
  expect([name, power.id, source.marks[0].points]).toEqual([
    "Blob",
    "dash:ice",
    [100, 100.5, 110, 99.5, 112, 99.5],
  ]);
  expect([source.marks, source.stamps, source.limbs].map(({ length }) => length)).toEqual([2, 1, 1]);
});

test("a fill keeps its outline in fewer digits", async () => {
  const marks = [shape("M100.1 200.2L101.3 199.0L90.0 90.0zM5.0 6.0z")];
  const { source } = await unpackToy(await packToy({ name: "", source: drawing({ marks }) }));
  expect(source.marks[0].path).toBe("M100.1 200.2l1.2 -1.2 -11.3 -109zM5 6z");
});

test("every surprise creature fits in a link, which a sentence's end does not spoil", async () => {
  let seed = 1;
  const random = () => {
    seed = (seed * 16807) % 2147483647;
    return seed / 2147483647;
  };
  for (let count = 0; count < 50; count++) {
    const source = creature(random);
    const link = linkWithToy("https://games.example/odd-arms/", await toyAsText({ name: "Bo", source }));
    expect(link.length).toBeLessThan(2000);
    expect((await unpackToy(toyInLink(`Look (${link}).`))).source.marks.length).toBe(source.marks.length);
  }
  expect(linkWithToy("", "x".repeat(4000))).toBeUndefined();
});

test("an imported model cannot be packed", async () => {
  await expect(packToy({ name: "Mine", source: new ArrayBuffer(20) })).rejects.toThrow("cannot be sent");
});

test("names are one short line, and a picture loses its metadata", async () => {
  const picture = png(768, chunk("eXIf", Buffer.from("GPS")), chunk("zTXt"), ...PIXELS, chunk("tEXt"));
  const toy = await unpackToy(
    fileOf({ name: ` a\n\u202eb${"🐙".repeat(99)}`, picture: picture.toString("base64url") }),
  );
  expect(toy.name).toBe(`ab${"🐙".repeat(38)}`);
  expect(Buffer.from(toy.source.picture)).toEqual(png(768, ...PIXELS));
});

const withPicture = (bytes) => fileOf({ picture: bytes.toString("base64url") });

test.each([
  ["an empty file", "toyDamaged", () => new Blob([])],
  ["half a file", "toyDamaged", () => fileOf({}).slice(0, 60)],
  ["half a link", "toyDamaged", async () => (await toBase64(fileOf({}))).slice(0, 81)],
  ["a replay", "notToy", () => fileOf({ format: "playbench-replay" })],
  ["a later release's", "toyNewer", () => fileOf({ version: 2 })],
  ["a large file", "toyBytes", () => new Blob([new Uint8Array(TOY_LIMITS.bytes + 1)])],
  ["a long link", "toyBytes", () => "A".repeat(400_000)],
  ["a bomb", "toyUnpacked", () => new Blob([gzipSync(Buffer.alloc(50e6))])],
  ["a huge picture", "toyPicture", () => withPicture(png(50_000, ...PIXELS))],
  ["a picture with no end", "toyDamaged", () => withPicture(png(8, PIXELS[0]))],
  ["an SVG", "toyDamaged", () => withPicture(Buffer.from("<svg onload='x'/>"))],
  ["many marks", "toyHas.marks", () => drawn({ marks: many(401, stroke([0, 0])) })],
  ["many points", "toyHas.numbers", () => drawn({ marks: [stroke(many(24_002, 0))] })],
  ["a long scribble", "toyHas.ink", () => drawn({ marks: [shape(`M0 0${"l999 9 -999 -9".repeat(300)}`)] })],
  ["many stamps", "toyHas.stamps", () => drawn({ stamps: many(61, { name: "crown", x: 0, y: 0, size: 1 }) })],
  ["many limbs", "toyHas.limbs", () => drawn({ limbs: many(61, { x: 0, y: 0, kind: "leg" }) })],
  ["a far point", "toyDamaged", () => drawn({ marks: [stroke([1e9, 0])] })],
  ["a wide pen", "toyDamaged", () => drawn({ marks: [stroke([0, 0], 1e6)] })],
  ["a huge stamp", "toyDamaged", () => drawn({ stamps: [{ name: "crown", x: 0, y: 0, size: 1e6 }] })],
  ["an exponent in a path", "toyDamaged", () => drawn({ marks: [shape("M0 0L9e99 1")] })],
  ["an address for a colour", "toyDamaged", () => drawn({ marks: [{ ...shape("M0 0"), colour: "url(x)" }] })],
  ["a power with numbers", "toyDamaged", () => fileOf({ power: { id: "dash:ice:99", name: "" } })],
])("%s is refused", async (_, reason, make) => {
  await expect(unpackToy(await make())).rejects.toMatchObject({ reason });
});
