import { encode } from "uqr";
import { symbol } from "../../replays/symbols.js";
import { el } from "../../ui/dom.js";
import { iconButton } from "../../ui/icon-button.js";
import { drawing } from "../../ui/icons.js";
import { copyableField, copyFrom } from "../../ui/link-field.js";
import { notice } from "../../ui/notice.js";
import { codeTiles } from "../codes.js";
import { linkTo } from "../tickets.js";

const QUIET_MODULES = 3;
const ONLY_HERE = /^(localhost|127\.[\d.]+|\[::1\])$/;

/**
 * A room's link, QR code and short code.
 * @param {string} code
 */
export function invitation(code) {
  const address = new URL(linkTo(code));
  // The computer that serves the games plays at an address that leads nowhere from another device.
  address.hostname =
    document.querySelector("meta[name=invite-host]")?.getAttribute("content") ?? address.hostname;
  const link = address.href;
  const field = copyableField(link, { "data-label": "online.link" });
  const copy = iconButton(symbol("copy"), "online.copy", async () =>
    notice((await copyFrom(field)) ? "online.copied" : "online.copyByHand"),
  );
  const advice = ONLY_HERE.test(address.hostname) ? "online.onlyHere" : "online.invite";
  return [
    el("div", { class: "qr", role: "img", "data-label": "online.qr" }, qrCode(link)),
    el("p", { class: "advice", "data-say": advice }),
    codeTiles(code),
    el("div", { class: "link" }, field, copy),
  ];
}

/** @param {string} text */
function qrCode(text) {
  const { data, size } = encode(text, { border: QUIET_MODULES });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  const picture = drawing(`<path d="${squares.join("")}"/>`);
  picture.setAttribute("viewBox", `0 0 ${size} ${size}`);
  picture.removeAttribute("class");
  return picture;
}
