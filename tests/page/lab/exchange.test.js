import { randomBytes } from "node:crypto";
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { botName, fileName, gameOf, MOST_BYTES, readSource } from "../../../web/lab/bots/files.js";
import { fromFragment, toFragment } from "../../../web/lab/bots/link.js";
import { STARTERS } from "../../../web/lab/bots/starters.js";
import SAMPLES from "../../released/lab.json";

const TEXT = '# Привіт\nprint("🙂")\n';
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

test.each([
  ["UTF-8", TEXT],
  ["UTF-8 with a mark and CRLF", `\ufeff${TEXT.replaceAll("\n", "\r\n")}`],
  ["old Mac line ends", TEXT.replaceAll("\n", "\r")],
  ["UTF-16", utf16(TEXT)],
  ["big-endian UTF-16", utf16(TEXT).swap16()],
])("a file in %s opens", async (_, contents) => {
  expect(await readSource(new Blob([contents]))).toBe(TEXT);
});

test.each([
  ["tooLarge", "#".repeat(MOST_BYTES + 1)],
  ["notText", Buffer.from("PK\x03\x04\0\0\xff", "latin1")],
  ["notPlain", "{\\rtf1\\ansi class Bot:}"],
  ["notPlain", '{\n "cells": []}'],
  ["empty", "\ufeff\r\n"],
  ["encoding", Buffer.from("# café", "latin1")],
])("a file that is refused has the cause %s", async (cause, contents) => {
  await expect(readSource(new Blob([contents]))).rejects.toThrow(`open.${cause}`);
});

test("a file's game is guessed only where it is plain", () => {
  for (const [game, starter] of Object.entries(STARTERS)) expect(gameOf(starter())).toBe(game);
  expect([gameOf("class Bot: ..."), gameOf('view["hero"], view["tanks"]')]).toEqual([undefined, undefined]);
});

test("names of files and of bots", () => {
  const files = ["My hero (2)", "../Мій танк", "<>"].map(fileName);
  expect(files).toEqual(["my_hero_2.py", "мій_танк.py", "bot.py"]);
  expect(["zig.PY", "zig.py.txt", ".py"].map(botName)).toEqual(["zig", "zig", ".py"]);
});

const BOT = { name: "<b>Зигзаг</b>", game: "crazy-tanks", source: TEXT };
const fragmentOf = (record) => `#bot=${deflateSync(JSON.stringify(record)).toString("base64url")}`;

test("a link gives its bot back, even from the end of a sentence, and never a lesson's place", async () => {
  expect(await fromFragment(`${await toFragment(BOT)}).`)).toEqual(BOT);
  expect(await fromFragment(fragmentOf({ version: 1, ...BOT, lesson: "if", id: "1" }))).toEqual(BOT);
  expect((await fromFragment(SAMPLES.link)).source).toBe(SAMPLES.source);
});

test.each([
  ["damaged", fragmentOf({ version: 1, ...BOT }).slice(0, -6)],
  ["damaged", "#bot="],
  ["damaged", fragmentOf(null)],
  ["damaged", fragmentOf({ version: 1, ...BOT, game: "chess" })],
  ["newer", fragmentOf({ version: 2 })],
  ["tooLarge", fragmentOf({ version: 1, ...BOT, source: "#".repeat(5_000_000) })],
])("a link that is refused has the cause %s", async (cause, fragment) => {
  await expect(fromFragment(fragment)).rejects.toThrow(`link.${cause}`);
});

test("no link is made that would not open", async () => {
  for (const source of ["#".repeat(MOST_BYTES), randomBytes(30_000).toString("hex")])
    await expect(toFragment({ ...BOT, source })).rejects.toThrow("share.tooLarge");
});
