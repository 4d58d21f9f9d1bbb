// What the Lab's parts pass to one another.

export type GameName = "odd-arms" | "crazy-tanks";

/** A game for a bot to play. Its own entry in `players` is "python", and the others are built-in names. */
export interface Request {
  game: GameName;
  config: {
    seed: number;
    setup: Record<string, unknown>;
    players: string[];
    seats: [number];
    tuning?: Record<string, number>;
  };
}

/** Places are in the view's own coordinates: two numbers, or three with a height. */
export interface Drawing {
  kind: "point" | "line" | "text";
  at: number[];
  /** A line's other end. */
  to?: number[];
  text?: string;
  /** A CSS colour's name, or "#" and hex digits. */
  colour: string;
}

export type BotCommand = [name: string, x: number, y: number];

/** One call of `decide`. What the file printed as it loaded comes with the first. */
export interface Decision {
  /** The game's tick when the bot was asked, which is the tick of its commands in a replay. */
  tick: number;
  commands: BotCommand[];
  drawings: Drawing[];
  printed: string;
}

export interface Mistake {
  cause: "error" | "too-long" | "memory" | "not-in-lab" | "policy" | "stopped";
  /** In the bot's own text, from 1. */
  line?: number;
  /** As Python prints it, with only the bot's own frames. It may be empty. */
  traceback: string;
  /** The game's time. */
  seconds: number;
}

/** The next stretch of a run. The last has `done`, and a mistake is always in the last. */
export interface Batch {
  /** What a call printed and drew before it failed is a last decision with no commands. */
  decisions: Decision[];
  /** The game can be played for this many steps: every command before them is known. */
  until: number;
  done: boolean;
  mistake?: Mistake;
}
