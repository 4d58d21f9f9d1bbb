// Written from playbench.worker.protocol by `python -m tools.protocol`.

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

export interface Frame {
  state: Record<string, unknown>;
  arrays: Record<string, unknown>;
  events: Record<string, unknown>[];
  time: number;
  tick: number;
  ticks: number;
  recorded: Row[];
  cut: boolean;
  config?: GameConfig;
  catalogue?: Record<string, unknown>;
  outcome?: string;
  result?: Result;
}

export interface Refusal {
  refused: Cause;
  game: string;
  between?: [number, number];
}

export interface Mark {
  kind: string;
  ticks: number;
}

export interface Timeline {
  config: GameConfig;
  ticks: number;
  slowed: boolean;
  marks: Mark[];
  drawings: string[];
}

export interface Limits {
  bytes: number;
  commands: number;
  seconds: number;
}

export interface Move {
  since: number;
  until: number;
  rows: Row[];
  ready?: number[];
}

export interface Link {
  heard: Record<string, unknown>[];
  lead: number;
  connection: number;
  draft?: Move;
}

export interface SharedFrame {
  state: Record<string, unknown>;
  arrays: Record<string, unknown>;
  events: Record<string, unknown>[];
  time: number;
  tick: number;
  ticks: number;
  recorded: Row[];
  cut: boolean;
  config?: GameConfig;
  catalogue?: Record<string, unknown>;
  outcome?: string;
  result?: Result;
  move?: Move;
  draft?: Move;
  held: boolean;
  following: boolean;
  disagrees: boolean;
}

export interface Facts {
  rate: number;
  editions: string[];
  rankedBy: string[];
  bots: string[];
  held: string[];
  marked: string[];
  limits: Limits;
}

export type Stamped = [number, string, number, number, number];

export type Row = (number | string)[];

export type Cause = "not-a-replay" | "cut-short" | "altered" | "other-game" | "newer" | "too-large" | "too-heavy";

export interface Bridge {
  catalogue(): Record<string, unknown>;
  facts(): Facts;
  ask(question: string, given: string): Record<string, unknown>;
  start(config: Record<string, unknown>): Frame;
  advance(now: number, commands: Stamped[]): Frame;
  join(config: Record<string, unknown>, seats: number[], letting_go: string[], at_once: boolean): undefined;
  share(now: number, commands: Stamped[], link: Link): SharedFrame;
  save(slowed: boolean): Uint8Array<ArrayBuffer>;
  validate(asked: string): GameConfig | Refusal;
  recall(written: string): Refusal | undefined;
  rebuild(): number | Refusal;
  resume(): Frame;
  open(content: Uint8Array<ArrayBuffer>): Refusal | undefined;
  scan(): number | Refusal;
  timeline(): Timeline;
  seek(ticks: number): Frame;
  watch(now: number): Frame;
}
