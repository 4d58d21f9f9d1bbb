// Takes one cost out of WebGL's work, to show what a figure owes to it.
(() => {
  const gl = /** @type {any} */ (WebGL2RenderingContext.prototype);
  const page = /** @type {any} */ (window);
  /** @type {"" | "no draws" | "one pixel" | "two triangles a copy" | "one copy a batch"} */
  page.lighten = "";

  for (const [name, corners, copies] of /** @type {const} */ ([
    ["drawArrays", 2, -1],
    ["drawElements", 1, -1],
    ["drawArraysInstanced", 2, 3],
    ["drawElementsInstanced", 1, 4],
  ])) {
    const draw = gl[name];
    gl[name] = function (/** @type {number[]} */ ...args) {
      if (page.lighten === "no draws") return;
      if (page.lighten === "one pixel") {
        this.enable(this.SCISSOR_TEST);
        this.scissor(0, 0, 1, 1);
      }
      if (args[copies] > 1 && page.lighten === "two triangles a copy")
        args[corners] = Math.min(args[corners], 6);
      if (args[copies] > 1 && page.lighten === "one copy a batch") args[copies] = 1;
      draw.apply(this, args);
    };
  }
})();
