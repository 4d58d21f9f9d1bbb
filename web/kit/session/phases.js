// The flow of a 3D game, as one table.

/** @typedef {"menu" | "battle" | "paused" | "finale" | "result" | "watching"} Phase */
/** @typedef {"play" | "watch" | "pause" | "resume" | "end" | "report" | "quit"} FlowEvent */

/**
 * What each phase shows, whether it has input and music, and where each event leads from it.
 * A room's match may begin at any time, and may end behind the pause menu.
 * @type {Record<Phase, {screen?: "menu" | "hud", input?: true, music?: true, on: Partial<Record<FlowEvent, Phase>>}>}
 */
// biome-ignore format: a table
export const PHASES = {
  menu:     { screen: "menu", music: true,              on: { play: "battle", quit: "menu", watch: "watching" } },
  battle:   { screen: "hud",  music: true, input: true, on: { play: "battle", quit: "menu", end: "finale", pause: "paused" } },
  paused:   { screen: "hud",                            on: { play: "battle", quit: "menu", end: "finale", resume: "battle" } },
  finale:   {                                           on: { play: "battle", quit: "menu", report: "result" } },
  result:   {                                           on: { play: "battle", quit: "menu", watch: "watching" } },
  watching: { screen: "hud",  music: true,              on: { play: "battle", quit: "menu", report: "result" } },
};
