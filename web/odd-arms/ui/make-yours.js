import { el } from "../../kit/ui/dom.js";

const TRIPO_STUDIO = "https://studio.tripo3d.ai/";

/** The invitation to bring a model of one's own. */
export function makeYours() {
  return el(
    "section",
    { class: "make-yours" },
    el("h3", { "data-say": "makeYours" }),
    el("a", { href: TRIPO_STUDIO, target: "_blank", rel: "noopener", "data-say": "createInTripo" }),
  );
}
