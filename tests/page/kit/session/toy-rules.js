// Stands in for the worker. Its game has ten ticks a second, and is won or lost by a command.

const RATE = 10;

export const FACTS = {
  rate: RATE,
  editions: ["first"],
  rankedBy: ["score"],
  held: ["move"],
  marked: ["hit"],
  limits: { bytes: 8e6, commands: 500_000, seconds: 1800 },
};

const settled = ({ seed, setup, players = ["human"], seats = [0], edition = "first" }) => {
  return { game: "toy", edition, tuning: {}, setup, seed, players, seats, nicknames: players.map(() => "") };
};

export class ToyRules {
  /** What the next saved game or file is refused with. */
  refusal;
  /** Every command's name, as the rules heard them. */
  heard = [];

  async start(asked) {
    this.game = { config: settled(asked), rows: [], ticks: 0 };
    return this.resume();
  }

  async resume() {
    this.began = this.game.ticks;
    return {
      ...this.#frame([]),
      cut: true,
      config: this.game.config,
      catalogue: { of: this.game.config.seed },
    };
  }

  async advance(now, commands) {
    const rows = commands.map(([, name]) => [0, 0, name]);
    this.heard.push(...commands.map(([, name]) => name));
    this.game.rows.push(...rows);
    this.game.ticks = Math.max(this.began + Math.floor(now * RATE), this.game.ticks + Math.sign(rows.length));
    return this.#frame(rows);
  }

  save = async (slowed) => new TextEncoder().encode(JSON.stringify({ ...this.game, slowed }));
  validate = async (asked) => this.refusal ?? settled(JSON.parse(asked));

  async recall(written) {
    const [config, rows, ticks] = JSON.parse(written);
    this.game = { config, rows, ticks };
    return this.refusal;
  }

  rebuild = async () => 1;

  async open(content) {
    if (!this.refusal) this.game = JSON.parse(new TextDecoder().decode(content));
    return this.refusal;
  }

  scan = async () => 1;
  timeline = async () => ({
    config: this.game.config,
    ticks: this.game.ticks,
    slowed: this.game.slowed,
    marks: [],
    drawings: this.game.drawings ?? [],
  });
  watch = async () => this.#frame([]);

  async seek(ticks) {
    const frame = await this.resume();
    return ticks < frame.ticks ? { ...frame, ticks, outcome: undefined, result: undefined } : frame;
  }

  #frame(recorded) {
    const { rows, ticks } = this.game;
    const names = rows.map(([, , name]) => name);
    const outcome = names.find((name) => name === "win" || name === "loss");
    const score = names.filter((name) => name === "score").length;
    const result = outcome && { ticks, outcome, digest: "toy", figures: { score } };
    const time = (ticks - this.began) / RATE;
    const still = { arrays: {}, events: [], tick: 1 / RATE, cut: false };
    return { ...still, state: { ticks, score }, time, ticks, recorded, outcome, result };
  }
}
