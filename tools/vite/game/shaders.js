const SHADER = /\/\* glsl \*\/ `[^`]*`/g;

/**
 * Takes the comments and indentation out of our shaders, which no minifier looks into.
 * @returns {import("vite").Plugin}
 */
export const compactShaders = () => ({
  name: "compact-shaders",
  apply: "build",
  enforce: "pre",
  transform: {
    filter: { id: { exclude: /node_modules/ }, code: "/* glsl */" },
    handler: (code) => ({
      code: code.replace(SHADER, (glsl) => glsl.replace(/^ +| *\/\/ .*?(?=`|$)/gm, "")),
      map: null,
    }),
  },
});
