// Converts a player's GLB away from the page's thread.
import { refusalIn } from "../refusal.js";
import { figureOf } from "./figure-of.js";

// A decoder that the host's policy stops gives no error of its own.
self.addEventListener("securitypolicyviolation", ({ disposition }) => {
  if (disposition === "enforce") self.postMessage({ reason: "blocked" });
});

self.onmessage = async ({ data: { bytes, budget } }) => {
  try {
    // The images are copied, because a transferred one comes out black in WebKitGTK.
    self.postMessage({ figure: await figureOf(bytes, budget) });
  } catch (error) {
    self.postMessage(refusalIn(error));
  }
};
