import { drawing } from "../ui/icons.js";

const EYE = '<path d="M2 12q10-13 20 0-10 13-20 0z"/><circle cx="12" cy="12" r="2.6"/>';
const OUTLINES = {
  play: '<path fill="currentColor" d="M8 5.5v13l10.5-6.5z"/>',
  pause: '<path stroke-width="3.4" d="M8.5 6v12M15.5 6v12"/>',
  again: '<path d="M4.5 12a7.5 7.5 0 1 0 2.4-5.5L4.5 8.8M4.5 4.3v4.5H9"/>',
  replay:
    '<path d="M3.5 12a8.5 8.5 0 1 0 2.7-6.2L3.8 8M3.6 4v4.2h4.2"/><path fill="currentColor" stroke-width="1" d="M10.3 8.8v6.4l5.2-3.2z"/>',
  save: '<path d="M12 4v10.5M7.5 10.5l4.5 4.5 4.5-4.5M5 19.5h14"/>',
  flag: '<path d="M6 20.5V4M6 5h12.5l-3 4 3 4H6"/>',
  share: '<path d="M12 14.5V3.5M8 7l4-3.8L16 7M7.5 11H5v9h14v-9h-2.5"/>',
  copy: '<path d="M9 9h10.5v11H9zM5 15.5V4.5h10"/>',
  close: '<path d="M6 6l12 12M18 6L6 18"/>',
  star: '<path fill="currentColor" d="M12 4l2.4 5.1 5.6.7-4.1 3.9 1 5.5-4.9-2.7-4.9 2.7 1-5.5L4 9.8l5.6-.7z"/>',
  eye: EYE,
  eyeShut: `${EYE}<path d="M4 21 20 3"/>`,
  file: '<path d="M3.5 18.5v-13h6l2 2.5h9v10.5z"/>',
};

/** @param {keyof typeof OUTLINES} name */
export const symbol = (name) => drawing(OUTLINES[name]);
