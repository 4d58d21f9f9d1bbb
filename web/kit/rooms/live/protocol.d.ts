// Written from playbench.netplay.protocol by `python -m tools.protocol`.

export interface Frame {
  state: Record<string, unknown>;
  arrays: Record<string, unknown>;
  events: Record<string, unknown>[];
  time: number;
  tick: number;
  ticks: number;
  recorded: ((number | string)[])[];
  cut: boolean;
  config?: GameConfig;
  catalogue?: Record<string, unknown>;
  outcome?: string;
  result?: Result;
}

export interface GameConfig {
  game: string;
  edition: string;
  tuning: Record<string, number>;
  setup: Record<string, unknown>;
  seed: number;
  players: string[];
  seats: number[];
  nicknames: string[];
}

export interface Result {
  ticks: number;
  outcome?: string;
  digest: string;
  figures: Record<string, number>;
}

export interface LiveLink {
  heard: Record<string, unknown>[];
  connection: number;
  time: number;
  away: boolean;
}

export interface Outgoing {
  sent: number;
  tick: number;
  commands: [string, number, number][];
  away: boolean;
}

export interface LiveFrame {
  state: Record<string, unknown>;
  arrays: Record<string, unknown>;
  events: Record<string, unknown>[];
  time: number;
  tick: number;
  ticks: number;
  recorded: ((number | string)[])[];
  cut: boolean;
  config?: GameConfig;
  catalogue?: Record<string, unknown>;
  outcome?: string;
  result?: Result;
  outgoing?: Outgoing;
  disagrees: boolean;
}

export interface CatchingUp {
  progress: number;
}

export interface NetplayBridge {
  enter(config: Record<string, unknown>, seat: number): undefined;
  follow(now: number, commands: [number, string, number, number, number][], link: LiveLink): LiveFrame | CatchingUp;
  save_match(): Uint8Array<ArrayBuffer>;
}
