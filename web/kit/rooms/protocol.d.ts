// Written from playbench.rooms.protocol by `python -m tools.protocol`.

export interface Hello {
  kind: "hello";
  version: number;
  game: string;
  editions: string[];
  room: string;
  secret: string;
  nickname: string;
}

export interface Choose {
  kind: "choose";
  choices: Choices;
}

export interface Fill {
  kind: "fill";
  slot: number;
  bot: string;
}

export interface Sit {
  kind: "sit";
  slot: number;
  also?: boolean;
}

export interface Pick {
  kind: "pick";
  slot: number;
  picks: Picks;
}

export interface Start {
  kind: "start";
}

export interface Move {
  kind: "move";
  match: number;
  since: number;
  until: number;
  rows: Row[];
  ready?: number[];
}

export interface Aside {
  kind: "aside";
  match: number;
  row: Row;
}

export interface Input {
  kind: "input";
  match: number;
  sent: number;
  tick: number;
  commands: [string, number, number][];
  away?: boolean;
}

export interface Show {
  kind: "show";
  label: string;
  text: string;
  more?: boolean;
}

export interface Look {
  kind: "look";
  member: number;
}

export interface Emote {
  kind: "emote";
  face: Face;
}

export interface Signal {
  kind: "stand-in" | "back" | "rematch" | "leave" | "ping";
}

export interface Welcome {
  kind: "welcome";
  room: string;
  you: number;
}

export interface MatchConfig {
  edition: string;
  seed: number;
  setup: Record<string, unknown>;
  players: string[];
  nicknames: string[];
}

export interface Began {
  kind: "began";
  match: number;
  config: MatchConfig;
  members: number[];
}

export interface RecordPart {
  kind: "record";
  rows: Row[];
}

export interface SealedMoves {
  since: number;
  until: number;
  rows: Row[];
}

export interface CommandBatch {
  kind: "batch";
  since: number;
  until: number;
  rows: Row[];
  lead: number;
  digest?: [number, string];
  unseen?: boolean;
  sealed?: SealedMoves;
  asides?: Row[];
  acks?: Ack[];
  standIns?: number[];
  awaited?: number[];
  startsIn?: number;
}

export interface MemberState {
  id: number;
  nickname: string;
  online: boolean;
  wins: number;
  wantsRematch: boolean;
  drawing: string;
}

export interface SlotState {
  picks: Picks;
  member: number;
  bot: string;
  wins: number;
  companion: boolean;
}

export interface TurnState {
  seat: number;
  awaited?: number[];
  since?: number;
  beginsIn: number;
  endsIn?: number;
  standInIn?: number;
  standIns: number[];
  timeouts: number[];
}

export interface RoomState {
  kind: "room";
  members: MemberState[];
  host: number;
  slots: SlotState[];
  choices: Choices;
  turn?: TurnState;
  stopped: boolean;
}

export interface Emoted {
  kind: "emoted";
  member: number;
  face: Face;
}

export interface Drawn {
  kind: "drawn";
  member: number;
  label: string;
  text: string;
}

export interface Refused {
  kind: "refused";
  reason: Reason;
  game?: string;
}

export interface Pong {
  kind: "pong";
}

export type Row = (number | string)[];

export type Choices = Record<string, string | number>;

export type Picks = Record<string, string>;

export type Ack = [number, number, number];

export type Face = "wave" | "clap" | "laugh" | "gasp" | "cry" | "fume";

export type Reason = "no-room" | "other-game" | "over" | "full" | "edition" | "damaged" | "limit" | "elsewhere" | "waiting" | "nonsense" | "flood" | "too-large" | "not-allowed" | "out-of-turn" | "out-of-order" | "early";

export type Request = Hello | Choose | Fill | Sit | Pick | Start | Move | Aside | Input | Show | Look | Emote | Signal;

export type News = Welcome | Began | RecordPart | CommandBatch | RoomState | Emoted | Drawn | Refused | Pong;
