// Prints the Khronos validator's errors and warnings for each file named, as one JSON object.
import { readFileSync } from "node:fs";
import { validateBytes } from "gltf-validator";

const WARNING = 1;
const findings = {};
for (const path of process.argv.slice(2)) {
  const { issues } = await validateBytes(readFileSync(path));
  findings[path] = issues.messages.filter(({ severity }) => severity <= WARNING);
}
console.log(JSON.stringify(findings));
