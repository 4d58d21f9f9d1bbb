import { INK } from "./pen.js";

/** @import { Pen } from "./pen.js" */

/**
 * @typedef {object} Look
 * @property {keyof typeof MOODS} mood
 * @property {number} effort from 0 to 1
 * @property {number} time in seconds
 */

const BAND = "#e2483a";
const EYES = [3, 19];

/** Each mood's brows, eyes and mouth. */
const MOODS = {
  /** @type {(pen: Pen, look: Look) => void} */
  calm(pen, { time }) {
    drawEyes(pen, time % 3.4 > 3.28 ? 0.1 : 1);
    pen.line("M5 15q7 6 14-1", INK, 2.5);
  },
  /** @type {(pen: Pen, look: Look) => void} */
  straining(pen, { effort, time }) {
    drawEyes(pen, 1 - 0.3 * effort);
    pen.line(`M-4-8L8 ${-7 + 4 * effort}M26-8L15 ${-7 + 4 * effort}`, INK, 3.4);
    pen.box([4 - 3 * effort, 13, 14 + 6 * effort, 5 + 4 * effort, 3.5], "#fff", 2.2);
    pen.line(`M8 14v${3 + 4 * effort}M14 14v${3 + 4 * effort}`, INK, 1.1);
    if (effort < 1) return;
    const flown = (time * 2.2) % 1;
    const drop = {
      x: 30 + 16 * flown,
      y: -20 - 30 * flown + 34 * flown ** 2,
      angle: 0.6,
      alpha: 1 - flown ** 3,
    };
    pen.at(drop, () => pen.shape("M0-7q9 12 0 12T0-7", "#9fe0ff", 1.6));
  },
  /** @type {(pen: Pen) => void} */
  shouting(pen) {
    pen.line("M-2-4l9 5-9 4M25-4l-9 5 9 4", INK, 3);
    pen.box([3, 10, 17, 15, [4, 4, 8, 8]], "#7c2622", 2.2);
    pen.oval([11.5, 21, 5, 2.6], "#f08a80");
  },
  /** @type {(pen: Pen) => void} */
  glad(pen) {
    pen.line("M-2 3q5-9 10 0M15 3q5-9 9 0", INK, 3);
    pen.shape("M1 11h21q-1 13-11 13T1 11", "#7c2622", 2.2);
    pen.oval([11, 20, 5, 2.6], "#f08a80");
  },
  /** @type {(pen: Pen) => void} */
  puzzled(pen) {
    drawEyes(pen, 1.2);
    pen.oval([12, 18, 3.5, 4], "#7c2622", 2);
  },
};

/**
 * The head, about its own middle.
 * @param {Pen} pen
 * @param {string} skin
 * @param {Look} look
 */
export function drawFace(pen, skin, look) {
  const flutter = Math.sin(look.time * 5) * 0.12 + (look.mood === "shouting" ? 0.7 : 0);
  for (const angle of [-0.25 + flutter, -0.85 + 1.3 * flutter]) {
    pen.at({ x: -28, y: -9, angle }, () => pen.shape("M0 0q-12-9-25-2Q-13 8 0 0", BAND, 2.2));
  }
  pen.oval([0, 0, 31, 29], skin);
  pen.oval([0, 0, 31, 29], `rgb(240 70 50 / ${0.24 * look.effort})`, 3);
  pen.shape("M-30-8q-6-17 6-21l-3-9 12 4 4-10 8 8 11-7 1 9 13-2-3 8q8 4 9 13z", "#6b3a1f", 2.6);
  pen.shape("M-30-15q28-12 57-6l3 9q-30-6-61 7z", BAND, 2.4);
  pen.line("M-18 2a5 5 0 1 0 0 9", "#cf8f66", 2.2);
  pen.oval([-6, 12, 5.5, 3.6], "#f59a86");
  MOODS[look.mood](pen, look);
}

/**
 * @param {Pen} pen
 * @param {number} open
 */
function drawEyes(pen, open) {
  for (const x of EYES) {
    pen.oval([x, 1, 5.6, 6.8 * open], "#fff", 1.8);
    pen.oval([x + 1.8, 1, 3, 3.8 * open], INK);
    pen.oval([x + 2.8, -0.6, 1, open], "#fff");
  }
}
