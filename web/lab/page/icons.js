import { drawing } from "../../kit/ui/icons.js";

const OUTLINES = {
  run: "M8 5.5v13l10.5-6.5z",
  stop: "M7 7h10v10H7z",
  undo: "M8.5 5.5l-4 4 4 4M4.5 9.5h10a4.5 4.5 0 0 1 0 9H10",
  search: "M10.5 4.5a6 6 0 1 0 .01 0M15 15l4.5 4.5",
  close: "M6.5 6.5l11 11M17.5 6.5l-11 11",
  fold: "M6.5 9.5l5.5 5.5 5.5-5.5",
  language: "M12 3.5a8.5 8.5 0 1 0 .01 0M3.5 12h17M12 3.5c-4.7 4.7-4.7 12.3 0 17c4.7-4.7 4.7-12.3 0-17",
  bots: "M5.5 9h13v10h-13zM12 9V5M9.5 13.5v1M14.5 13.5v1M2.5 13v2M21.5 13v2",
  open: "M3.5 18.5v-13h6l2 2.5h9v10.5z",
  download: "M12 4.5v10M7.5 10.5L12 15l4.5-4.5M5 19.5h14",
  share: "M10 14a4 4 0 0 0 5.7 0l3-3A4 4 0 0 0 13 5.3l-1 1M14 10a4 4 0 0 0-5.7 0l-3 3A4 4 0 0 0 11 18.7l1-1",
  copy: "M9 9h10.5v10.5H9zM15 5.5v-1H4.5V15h1",
  remove: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 12.5h9l1-12.5",
};

/** @param {keyof typeof OUTLINES} name */
export const labIcon = (name) => drawing(`<path d="${OUTLINES[name]}"/>`);
