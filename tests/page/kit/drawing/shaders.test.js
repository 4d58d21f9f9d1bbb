// GLSL ES 3.00 leaves several built-ins undefined for some arguments, and GPUs differ in what they give.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const WEB = new URL("../../../../web/", import.meta.url);

const UNDEFINED = {
  "a base that may be negative": /\bpow\((?!max\(|abs\(|[\d.]+,)/,
  "a root of what may be negative": /\b(sqrt|inversesqrt)\((?!max\(|abs\(|root\d)/,
  "a logarithm of what may be zero": /\blog2?\((?!max\()/,
  "an arc of what may pass 1": /\b(asin|acos)\((?!clamp\()/,
  "`atan` in place of `angleOf`": /\batan\((?!y, x == 0\.0)/,
  "`normalize` in place of `unit`": /^(?!\s*const ).*\bnormalize\(/m,
};

/** @param {string} glsl */
function faultsIn(glsl) {
  const edges = [...glsl.matchAll(/smoothstep\((-?[\d.]+), (-?[\d.]+),/g)];
  return [
    ...Object.entries(UNDEFINED).flatMap(([fault, pattern]) => (pattern.test(glsl) ? [fault] : [])),
    ...edges.filter(([, from, to]) => Number(from) >= Number(to)).map(() => "reversed edges"),
  ];
}

test.each([
  "pow(1.0 - abs(normal.z), 1.5)",
  "sqrt(dot(a, b))",
  "log(x)",
  "acos(dot(a, b))",
  "atan(at.y, at.x)",
  "vec3 way = normalize(to - from);",
  "smoothstep(1.0, 0.5, x)",
])("the check finds %s", (glsl) => {
  expect(faultsIn(glsl)).toHaveLength(1);
});

test("no shader calls a built-in where it is undefined", () => {
  const shaders = readdirSync(WEB, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".js"))
    .flatMap((path) => {
      const source = readFileSync(new URL(path, WEB), "utf8");
      return [...source.matchAll(/\/\* glsl \*\/ `([^`]*)`/g)].map(([, glsl]) => ({ path, glsl }));
    });
  expect(shaders.length).toBeGreaterThan(30);
  expect(shaders.flatMap(({ path, glsl }) => faultsIn(glsl).map((fault) => `${path}: ${fault}`))).toEqual([]);
});
