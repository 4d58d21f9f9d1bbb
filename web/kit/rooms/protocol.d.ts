// Written from playbench.rooms.protocol by `python -m tools.protocol`.

export interface Choices {
  island: string;
  rules: string;
  timer: Timer;
}

export interface Hello {
  kind: "hello";
  version: number;
  editions: string[];
  room: string;
  secret: string;
  nickname: string;
}

export interface Change {
  island?: string;
  rules?: string;
  timer?: Timer;
}

export interface Choose {
  kind: "choose";
  choices: Change;
}

export interface Fill {
  kind: "fill";
  chair: number;
  bot: string;
}

export interface Sit {
  kind: "sit";
  chair: number;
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
}

export interface Emote {
  kind: "emote";
  face: Face;
}

export interface Signal {
  kind: "back" | "leave" | "ping";
}

export interface Welcome {
  kind: "welcome";
  room: string;
  you: number;
}

export interface MatchSetup {
  tanks: string[];
  island: string;
  rules: string;
}

export interface MatchConfig {
  edition: string;
  seed: number;
  setup: MatchSetup;
  players: string[];
  nicknames: string[];
}

export interface Began {
  kind: "began";
  match: number;
  config: MatchConfig;
  members: number[];
}

export interface Stretch {
  kind: "stretch";
  since: number;
  until: number;
  rows: Row[];
  lead: number;
  digest?: [number, string];
}

export interface MemberState {
  id: number;
  nickname: string;
  online: boolean;
  wins: number;
}

export interface ChairState {
  tank: string;
  member: number;
  bot: string;
  wins: number;
}

export interface TurnState {
  seat: number;
  beginsIn: number;
  endsIn?: number;
  standIns: number[];
}

export interface RoomState {
  kind: "room";
  members: MemberState[];
  host: number;
  chairs: ChairState[];
  choices: Choices;
  turn?: TurnState;
  stopped: boolean;
}

export interface Emoted {
  kind: "emoted";
  member: number;
  face: Face;
}

export interface Refused {
  kind: "refused";
  reason: Reason;
}

export interface Pong {
  kind: "pong";
}

export type Row = (number | string)[];

export type Timer = 45 | 90 | 0;

export type Face = "wave" | "clap" | "laugh" | "gasp" | "cry" | "fume";

export type Reason = "no-room" | "over" | "full" | "edition" | "limit" | "elsewhere" | "waiting" | "nonsense" | "flood" | "not-allowed" | "out-of-turn" | "out-of-order" | "early";

export type Request = Hello | Choose | Fill | Sit | Start | Move | Emote | Signal;

export type News = Welcome | Began | Stretch | RoomState | Emoted | Refused | Pong;
