// Sample files that may lie beside the checkout. Their tests are skipped without them.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const SAMPLES = fileURLToPath(new URL("../../../../shared/", import.meta.url));
export const noSamples = !existsSync(SAMPLES);
