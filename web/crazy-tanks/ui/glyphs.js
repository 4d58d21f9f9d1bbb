import { drawing, icon } from "../../kit/ui/icons.js";

export const line = (/** @type {string} */ path) => `<path d="${path}"/>`;
export const solid = (/** @type {string} */ path, fill = "currentColor") =>
  `<path d="${path}" fill="${fill}" stroke="none"/>`;
export const dot = (/** @type {number[]} */ ...[x, y, radius]) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-.01z`;

export const STAR = "M12 2.2l3 6.3 6.8.9-5 4.7 1.3 6.8L12 17.6l-6.1 3.3 1.3-6.8-5-4.7 6.8-.9z";

/** @type {Record<string, string>} */
const GLYPHS = {
  help: line("M8.5 9a3.5 3.5 0 1 1 5.3 3c-1.2.8-1.8 1.3-1.8 2.5M12 18.5v.1"),
  fold: line("M6 9.5l6 6 6-6"),
  target: line(`${dot(12, 12, 6.5)}M12 2.5v5M12 16.5v5M2.5 12h5M16.5 12h5`),
  endless: line("M12 12C9 6.5 2.5 7 2.5 12S9 17.5 12 12s9.5-5 9.5 0-6.5 5.5-9.5 0"),
  island:
    solid("M2.5 16 8 6l3.5 5.5 3-3.5 7 8z") + line("M2 20c2.5 1.6 4.2-1.6 6.7 0s4.1-1.6 6.6 0 4.2-1.6 6.7 0"),
  tide: line(
    "M2 15.5c2.5 1.8 4.2-1.8 6.7 0s4.1-1.8 6.6 0 4.2-1.8 6.7 0M2 20.5c2.5 1.8 4.2-1.8 6.7 0s4.1-1.8 6.6 0 4.2-1.8 6.7 0M12 11V3M8 6.5 12 3l4 3.5",
  ),
  friends: solid(
    `${dot(8.5, 7.5, 3.8)}${dot(17.5, 9, 3)}M1 21a7.5 8 0 0 1 15 0zm16.5 0c0-3-.7-5-2.2-7 4-1.5 7.7 2 7.7 7z`,
  ),
  online: line(`${dot(12, 12, 9)}M3 12h18M12 3c5 5 5 13 0 18-5-5-5-13 0-18`),
  trick: solid(STAR),
  star: line(STAR),
  cup: solid(
    "M6 2h12v2h4v3c0 3-2 4.7-4.7 5-.7 1.8-2 2.7-3.8 3v3.5H17V22H7v-3.5h3.5V15c-1.8-.3-3.1-1.2-3.8-3C4 11.7 2 10 2 7V4h4z",
  ),
  jump: line("M6 11l6-7 6 7M6 17l6-7 6 7M7 21.5h10"),
  shield: solid("M12 2l8.5 3v6c0 5-3.5 9-8.5 11-5-2-8.5-6-8.5-11V5z"),
  sand: solid("M3 21V8h3.5v2.5H8V4h2.5v2h3V4H16v6.5h1.5V8H21v13h-6.5v-3.5a2.5 2.5 0 0 0-5 0V21z"),
  arrow: solid("M12 1.5l7.5 9.5h-4.7v11H9.2V11H4.5z"),
  skip: solid("M3 5.5 12 12l-9 6.5zM12 5.5l9 6.5-9 6.5z"),
  trajectory: line("M3.5 19C7 2 16 2 19.5 15") + solid(dot(20, 19, 2.4)),
  tank: line("M6.5 13h11a3 3 0 0 1 0 6h-11a3 3 0 0 1 0-6M7 13a4 4.5 0 0 1 8 0M14 9.5 20 5"),
  orbit:
    line("M14 17.8C8 18.5 2.5 16.5 2.5 13c0-1.3.9-2.4 2.5-3.2M19 9.8c3.5 2 3.2 4.8-1 6.8") +
    solid(dot(12, 10, 4)),
  tactical: line("M3.5 6.5 9 4.5l6 2 5.5-2v13l-5.5 2-6-2-5.5 2zM9 4.5v13M15 6.5v13"),
  "high-explosive": solid(
    "M21 3c.5 4.5-1 7-3.5 9.5l-6-6C14 4 16.5 2.5 21 3M10.3 7.7l6 6-6.6 6.6.5 1.2-1.2 1-7.5-7.5 1-1.2 1.2.5z",
  ),
  cluster: solid(dot(12, 12, 3.4) + dot(5, 5.5, 3) + dot(19, 5.5, 3) + dot(5, 18.5, 3) + dot(19, 18.5, 3)),
  seismic: line("M2 12h3.5L8 5l4 15 3.5-12 2 4H22"),
  ricochet: line("M2 5c3 3 4.5 8 5 14 1-9 6-9 7 0 .5-4 2-6.5 4-8") + solid(dot(20, 8, 3)),
  cataclysm: solid(
    "M6 12a3.8 3.8 0 0 1-.5-7.5C7 1.5 10.5 1 12 2c2-1 5-.5 6.5 2.5A3.8 3.8 0 0 1 18 12zM9.5 13.5h5c0 4 1 6 5.5 6.5v2H4v-2c4.5-.5 5.5-2.5 5.5-6.5",
  ),
  incendiary: solid(
    "M12 1.5c1 5 7.5 7.5 7.5 13.5 0 4-2.5 6.5-5 7.2 2-3-.5-5.7-2.5-8.2-2 2.5-4.5 5.2-2.5 8.2-2.5-.7-5-3.2-5-7.2 0-2.5 1-4.5 3-6.5 0 1.5.5 2.5 1.5 3 0-4 .5-7 3-10",
  ),
};

/** @param {string} name */
export const glyph = (name) => (name === "pause" || name === "settings" ? icon(name) : drawing(GLYPHS[name]));
