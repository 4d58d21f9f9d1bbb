// Runs before a page's own scripts. It takes over the clock, so that no test waits on real time,
// and counts what WebGL is asked to do. Software rendering is slow, so nothing is rasterised unless asked.
(() => {
  let now = 1000;
  const callbacks = [];
  const realFrame = requestAnimationFrame.bind(window);
  const harness = {
    /** "never", "always", or "stills": only what is drawn once and kept, which screenshots need. */
    painting: "never",
    /** The last frame that the rules sent, and every command that they were sent. */
    frame: undefined,
    commands: [],
    /** Frames then take no time, so that a passing moment can be looked at. */
    frozen: false,
    drawn: { calls: 0, triangles: 0 },
    /** Live WebGL objects, and the programs ever linked. */
    gpu: { Buffer: 0, Texture: 0, Program: 0, Framebuffer: 0, linked: 0 },
    /** Whether the page has asked for another animation frame. */
    get animating() {
      return callbacks.length > 0;
    },

    /** Moves the clock without a frame, as between two input events. */
    wait(ms) {
      now += ms;
    },

    /** Plays frames, each after the rules have answered the last, until `done()` or for `count` of them. */
    async step(count, ms, done = () => false) {
      for (let left = count; left > 0 && !done(); left--) {
        await answered();
        if (!harness.frozen) now += ms;
        harness.drawn = { calls: 0, triangles: 0 };
        for (const callback of callbacks.splice(0)) callback(now);
        await answered();
      }
    },

    /** Lets the browser lay out and deliver its resize and focus events. */
    settle: () => new Promise((resolve) => realFrame(() => realFrame(resolve))),
  };
  window.harness = harness;

  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  window.requestAnimationFrame = (callback) => callbacks.push(callback);
  window.cancelAnimationFrame = () => {};

  let unanswered = 0;
  let wake;
  async function answered() {
    do {
      if (unanswered > 0) {
        await new Promise((resolve) => {
          wake = resolve;
        });
      }
      // A new task, so that the page has dealt with the answer. It may have asked again.
      await (window.scheduler?.yield() ?? new Promise((resolve) => setTimeout(resolve)));
    } while (unanswered > 0);
  }
  // Comlink's messages. Any call that a frame answers or waits for counts, from when it is made.
  const PLAYING = ["start", "advance", "share", "follow", "resume", "scan", "timeline", "seek", "watch"];
  window.Worker = class extends Worker {
    #awaited = new Set();
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => {
        if (data.value?.state && data.value.events) harness.frame = data.value;
        if (this.#awaited.delete(data.id) && --unanswered === 0) wake?.();
      });
    }
    postMessage(message, ...rest) {
      const name = message.path?.[0];
      if (name === "advance") harness.commands.push(...message.argumentList[1].value);
      if (PLAYING.includes(name)) {
        this.#awaited.add(message.id);
        unanswered++;
      }
      super.postMessage(message, ...rest);
    }
  };

  const gl = WebGL2RenderingContext.prototype;
  function wrap(name, instead) {
    const real = gl[name];
    gl[name] = function (...args) {
      return instead(args, () => real.apply(this, args));
    };
  }
  // The environment's light, baked shadows, cut-outs, the ground's picture and the portraits are drawn
  // in squares, smaller than live shadows.
  let still = false;
  wrap("viewport", ([, , width, height], real) => {
    still = width === height && width < 2048;
    real();
  });
  const paint = (real) =>
    harness.painting === "always" || (harness.painting === "stills" && still) ? real() : 0;
  const DRAWS = {
    drawArrays: [2],
    drawElements: [1],
    drawArraysInstanced: [2, 3],
    drawElementsInstanced: [1, 4],
  };
  for (const [name, [corners, copies]] of Object.entries(DRAWS)) {
    wrap(name, (args, real) => {
      harness.drawn.calls++;
      harness.drawn.triangles += (args[corners] / 3) * (args[copies] ?? 1);
      paint(real);
    });
  }
  for (const name of ["clear", "blitFramebuffer"]) wrap(name, (_, real) => paint(real));
  const count = (name, tally, change) =>
    wrap(name, (_, real) => {
      harness.gpu[tally] += change;
      return real();
    });
  for (const kind of ["Buffer", "Texture", "Program", "Framebuffer"]) {
    count(`create${kind}`, kind, 1);
    count(`delete${kind}`, kind, -1);
  }
  count("linkProgram", "linked", 1);
})();
