/**
 * Drops the older format from a font's style sheet, and so from the site. Every browser that can play has WOFF2.
 * @type {import("postcss").Plugin}
 */
export const woff2Only = {
  postcssPlugin: "woff2-only",
  Once(sheet) {
    sheet.walkDecls("src", (sources) => {
      sources.value = sources.value.replace(/, url\([^)]+\) format\('woff'\)/, "");
    });
  },
};
