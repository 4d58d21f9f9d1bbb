// Runs before the tests' harness, which takes the page's clock, and can give that clock back.
(() => {
  /** @type {any} */
  const page = window;
  const realNow = performance.now.bind(performance);
  const realFrame = requestAnimationFrame.bind(window);
  const LAP = { reach: 18, leeway: 2, corners: [1, 1, -1, -1] };
  let leg = 0;
  const held = new Set();

  /** @type {(code: string, down: boolean) => void} */
  function hold(code, down) {
    if (down === held.has(code)) return;
    held[down ? "add" : "delete"](code);
    document.body.dispatchEvent(new KeyboardEvent(down ? "keydown" : "keyup", { code, bubbles: true }));
  }

  const probe = {
    /** @type {{stamp: number, played?: number}[]} */
    frames: [],
    /** @type {(() => void)[] | undefined} once set, the rules' answers wait here */
    unread: undefined,

    /** @param {string} painting the harness's */
    async goLive(painting) {
      const stopped = performance.now();
      let lag = 0;
      /** @param {FrameRequestCallback} callback */
      page.requestAnimationFrame = (callback) =>
        realFrame((stamp) => {
          lag ||= stamp - stopped;
          probe.frames.push({ stamp, played: page.harness.frame?.time });
          // As a browser does for a hidden tab.
          if (!document.hidden) callback(stamp - lag);
        });
      performance.now = () => (lag ? realNow() - lag : stopped);
      Object.defineProperty(Event.prototype, "timeStamp", { get: () => performance.now() });
      page.harness.painting = painting;
      // The harness holds the page's next frame, in which it asks the real clock for the one after.
      await page.harness.step(1, 0);
    },

    get enemies() {
      return page.harness.frame.arrays.enemies.length / page.enemyStride;
    },

    /** Steers the hero of ODD ARMS towards the next corner of a square, and takes the first card on offer. */
    runLaps() {
      const { hero, offer } = page.harness.frame.state;
      const x = LAP.corners[(leg + 1) % 4] * LAP.reach - hero.x;
      const z = LAP.corners[leg % 4] * LAP.reach - hero.z;
      if (Math.max(Math.abs(x), Math.abs(z)) <= LAP.leeway) {
        leg++;
        probe.runLaps();
        return;
      }
      for (const [code, way] of Object.entries({ KeyD: x, KeyA: -x, KeyS: z, KeyW: -z }))
        hold(code, way > LAP.leeway);
      if (offer.length > 0) for (const down of [true, false]) hold("Digit1", down);
    },
  };
  page.probe = probe;

  // The harness listens first, and so still sees each answer as it comes.
  const { addEventListener } = Worker.prototype;
  /** @type {(this: Worker, kind: string, read: any) => void} */
  Worker.prototype.addEventListener = function (kind, read) {
    const mayWait = "harness" in this;
    Object.assign(this, { harness: true });
    addEventListener.call(this, kind, (/** @type {Event} */ answer) =>
      mayWait && probe.unread ? probe.unread.push(() => read(answer)) : read(answer),
    );
  };
})();
