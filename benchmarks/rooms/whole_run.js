// A player of ODD ARMS online, on the real clock. It runs after the tests' harness and the benchmarks' probe.
(() => {
  /** @type {any} */
  const page = window;
  const KEYS = ["KeyD", "KeyS", "KeyA", "KeyW"];
  /** @type {(code: string, down: boolean) => void} */
  const press = (code, down) =>
    void document.body.dispatchEvent(new KeyboardEvent(down ? "keydown" : "keyup", { code, bubbles: true }));
  const wait = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));
  const clock = Date.now;

  const player = {
    /** @type {number[]} how many frames each press took to be drawn */
    answers: [],
    /** By `Date.now`: when Python had started, and when the room first took this page's input. */
    pythonAt: 0,
    playingAt: 0,
    /** A silent page gets no frames, and does not say so. */
    silent: false,
    showedProgress: false,

    /** @param {number} seat */
    async play(seat) {
      const hero = () => {
        const { state } = page.harness.frame;
        return (seat ? state.party.friends[seat - 1] : state).hero;
      };
      for (let turn = 0; !page.harness.frame?.outcome; turn++) {
        await wait(700);
        const before = page.harness.frame;
        await wait(100);
        if (!before || page.harness.frame.ticks <= before.ticks || player.silent) continue;
        const key = KEYS[turn % KEYS.length];
        const [{ x, z, moving }, ticks] = [hero(), page.harness.frame.ticks];
        press(key, true);
        let frames = 1;
        // The page's own callback has come first, and has drawn the latest of the rules' frames.
        for (await nextFrame(); hero().x === x && hero().z === z && frames < 30; frames++) await nextFrame();
        if (!moving && page.harness.frame.ticks > ticks && frames < 30) player.answers.push(frames);
        await wait(600);
        for (const [code, down] of /** @type {const} */ ([
          [key, false],
          ["Digit1", true],
          ["Digit1", false],
        ]))
          press(code, down);
      }
    },
  };
  page.player = player;

  page.probe.goLive("never");
  const liveFrame = page.requestAnimationFrame;
  page.requestAnimationFrame = (/** @type {FrameRequestCallback} */ callback) =>
    liveFrame((/** @type {number} */ stamp) =>
      player.silent ? page.requestAnimationFrame(callback) : callback(stamp),
    );

  page.Worker = class extends Worker {
    /** @type {(message: any, ...rest: any[]) => void} */
    postMessage(message, ...rest) {
      if (message.path?.[0] === "load")
        this.addEventListener("message", ({ data }) => {
          if (data.id === message.id) player.pythonAt = clock();
        });
      super.postMessage(message, ...rest);
    }
  };
  page.WebSocket = class extends WebSocket {
    /** @type {number | undefined} */
    #firstSent;
    /** @param {string} text */
    send(text) {
      const { kind, sent, away } = JSON.parse(text);
      if (kind === "input" && !away && this.#firstSent === undefined) {
        this.#firstSent = sent;
        this.addEventListener("message", ({ data }) => {
          const isOwn = (/** @type {number[]} */ ack) => ack[1] >= sent && ack[1] <= performance.now();
          if (JSON.parse(data).acks?.some(isOwn)) player.playingAt ||= clock();
        });
      }
      super.send(text);
    }
  };
  setInterval(() => {
    player.showedProgress ||= Boolean(document.querySelector("#catching-up:not([hidden])"));
  }, 50);
})();
