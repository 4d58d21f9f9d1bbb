// Written from playbench.stage.protocol by `python -m tools.protocol`.

export interface Judgement {
  outcome?: string;
  ticks: number;
  seconds: number;
  figures: Record<string, number>;
  rank: number[];
  verdict?: Record<string, unknown>;
}

export interface Lead {
  reached: Judgement;
  more: boolean;
}

export interface Branch {
  key: string;
  text: string;
  kind: string;
  size?: number;
  parts?: Branch[];
}

export interface Seen {
  tick: number;
  view: Branch;
}

export type Answer = [number, [string, number, number][]];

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

export interface StageBridge {
  stage(config: Record<string, unknown>): GameConfig;
  feed(answers: Answer[], until: number): undefined;
  lead(seconds: number): Lead;
  view(): Seen;
  replay(): Uint8Array<ArrayBuffer>;
  open_judging(number: number, config: Record<string, unknown>, answers: Answer[], until: number | undefined, lesson: string): undefined;
  judge(number: number, seconds: number): Judgement | undefined;
  close_judging(number: number): undefined;
  interval(wins: number, games: number): [number, number];
}
