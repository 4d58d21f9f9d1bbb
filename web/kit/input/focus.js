/** The dialog that keys and pads belong to, if one is open. */
export const topDialog = () => [...document.querySelectorAll("dialog")].findLast(({ open }) => open);

export const anyDialogOpen = () => document.querySelector("dialog[open]") !== null;
