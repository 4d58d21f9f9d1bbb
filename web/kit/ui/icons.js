// Drawn here, so that they look the same on every device and need no font.
const OUTLINES = {
  sound: "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5zM15.5 9a4.2 4.2 0 0 1 0 6M18.3 6.3a8 8 0 0 1 0 11.4",
  muted: "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  settings: "M4 7h8M18 7h2M4 17h2M12 17h8M15 4.5a2.5 2.5 0 1 0 .01 0M9 14.5a2.5 2.5 0 1 0 .01 0",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4M5 15l4 4",
  arrow: "M3 12h17M13 5l7 7-7 7",
  swap: "M5 8.5h14l-3.5-3.5M19 15.5H5l3.5 3.5",
};

/** @param {keyof typeof OUTLINES} name */
export const icon = (name) => drawing(`<path d="${OUTLINES[name]}"/>`);

/** @param {string} markup the page's own, on a grid of 24 */
export function drawing(markup) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.innerHTML = markup;
  return svg;
}
