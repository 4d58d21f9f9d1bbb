import * as v from "valibot";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const figures = v.record(v.string(), v.pipe(v.number(), v.finite()));

export const config = v.object({
  game: v.string(),
  edition: v.string(),
  tuning: figures,
  setup: v.record(v.string(), v.unknown()),
  seed: count,
  players: v.array(v.string()),
  seats: v.array(count),
  nicknames: v.array(v.string()),
});

export const result = v.object({
  ticks: count,
  outcome: v.optional(v.string()),
  digest: v.string(),
  figures,
});

export const target = v.object({ figures, byBot: v.boolean() });
