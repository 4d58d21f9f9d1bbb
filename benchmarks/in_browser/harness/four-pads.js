// Four gamepads for ODD ARMS, whose players run laps as the probe's lone hero does.
(() => {
  /** @type {any} */
  const page = window;
  const CORNERS = [18, 18, -18, -18];
  const LEEWAY = 2;
  const HEALTH = 5000;
  const TOUGH_HORDE = { "enemies.red-chomper.hp": 120, "enemies.spring-rabbit.hp": 92 };
  const [A, X] = [0, 2];
  const pads = [0, 1, 2, 3].map((index) => ({
    index,
    mapping: "standard",
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 16 }, (_, button) => ({ pressed: button === A })),
  }));
  navigator.getGamepads = () => /** @type {any} */ (pads);
  dispatchEvent(new Event("gamepadconnected"));
  for (const { buttons } of pads) buttons[A].pressed = false;

  // Untuned, a party that only runs laps either dies or keeps the horde thin.
  const { postMessage } = Worker.prototype;
  /** @type {(this: Worker, message: any, transfer?: any) => void} */
  Worker.prototype.postMessage = function (message, transfer) {
    if (message.path?.[0] === "start") {
      const config = message.argumentList[0].value;
      const heroes = [config.setup, ...config.setup.friends].map(({ hero }) => hero);
      config.tuning = {
        ...TOUGH_HORDE,
        ...Object.fromEntries(heroes.map((hero) => [`heroes.${hero}.hp`, HEALTH])),
      };
    }
    postMessage.call(this, message, transfer);
  };

  /** @param {number[]} legs the corner that each hero runs to first. Who shares the first hero's keeps to its side */
  page.lapsFrom = (legs) => {
    const follows = legs.map((leg, seat) => seat > 0 && leg === legs[0]);
    page.probe.runLaps = () => {
      const { state } = page.harness.frame;
      for (const [seat, { hero, offer }] of [state, ...state.party.friends].entries()) {
        const { x, z } = follows[seat]
          ? state.hero
          : { x: CORNERS[(legs[seat] + 1) % 4], z: CORNERS[legs[seat] % 4] };
        const way = [x - hero.x, z - hero.z];
        if (Math.max(...way.map(Math.abs)) <= LEEWAY) legs[seat]++;
        const { axes, buttons } = pads[seat];
        for (const axis of [0, 1]) axes[axis] = Math.abs(way[axis]) > LEEWAY ? Math.sign(way[axis]) : 0;
        buttons[X].pressed = offer.length > 0 && !buttons[X].pressed;
      }
    };
  };
})();
