// Takes WebGL's draws out of a page, to show what a figure owes to them.
(() => {
  const gl = /** @type {any} */ (WebGL2RenderingContext.prototype);
  const page = /** @type {any} */ (window);
  /** @type {"" | "no draws"} */
  page.lighten = "";

  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
    const draw = gl[name];
    gl[name] = function (/** @type {number[]} */ ...args) {
      if (page.lighten !== "no draws") draw.apply(this, args);
    };
  }
})();
