import type { GameSession, Target } from "../rules/game-session.js";
import type { GameConfig, Result } from "../rules/protocol.js";
import type { Frame, Rules } from "../rules/rules.js";
import type { Flow } from "../session/flow.js";
import type { LaunchHooks, Outline } from "../session/launcher.js";

export type { Outline };

/** The parts of a game's page that replays work with. */
export interface Kit<State = unknown, Event = unknown> {
  bundle: GameBundle;
  rules: Rules<State, Event>;
  flow: Flow<State, Event>;
}

export interface Figure {
  label: string;
  /** A figure without one is left out. */
  value?: string | number;
}

/** All that differs between the games, for Continue, replays and challenges. */
export interface Adapter<State = unknown> extends Pick<LaunchHooks, "prepare" | "renew"> {
  title: string;
  /** A few words each, the hero, the tank or the players first. */
  describe(config: Outline): string[];
  /** Games of one category compete for one personal best. */
  category(config: Outline): string;
  /** Those of the figures that are worth showing, weightiest first. A challenge has only the ranked ones. */
  figures(figures: Result["figures"]): Figure[];
  /** The values for the words `replays.progress`, which say how far a game had got. */
  progress(state: State): Record<string, string | number>;
  /** Commands that release whatever was held when the page went away. */
  letGo: string[];
  /** How the timeline shows each kind of event that the definition marks. */
  marks: Record<string, "upgrade" | "evolution" | "nova" | "wave" | "boss" | "shot" | "hit" | "knockout">;
  /** For a game whose players may wear drawings. */
  drawings?: Drawings;
  /** Loads the code that makes them. */
  pictures(): Promise<Pictures<State>>;
}

/** Each drawing is text, as a link carries it. A list of them is by seat, with "" for a seat that has none. */
export interface Drawings {
  /** Those worn at this device. */
  own(config: Outline, session?: GameSession): Promise<string[]>;
  /** Dresses a game from outside, until the menu is next shown or `takeOff` is called. */
  wear(config: Outline, drawings: string[]): Promise<void>;
  takeOff(): void;
}

export interface Pictures<State = unknown> {
  /** The player's hero or tank, on a clear square. */
  figure(config: Outline, side: number): Promise<HTMLCanvasElement>;
  /** The game's own part of the shared picture. */
  poster(config: GameConfig, last: Frame<State, unknown>): Promise<Poster>;
}

export interface Poster {
  headline: string;
  /** In place of the adapter's `describe`. */
  caption?: string[];
  /** Paints the whole background. The hero or tank will stand in its right two fifths. */
  paint(pen: CanvasRenderingContext2D): void;
  /** What the player fought with. */
  build: { picture?: CanvasImageSource; name: string; note?: string }[];
  /** Up to four lesser things, as pictures alone. */
  badges?: CanvasImageSource[];
}

/** A game that has just ended. */
export interface Finished {
  session: GameSession;
  result: Result;
  last: Frame<unknown, unknown>;
  file?: Promise<Uint8Array<ArrayBuffer>>;
}

export interface Challenge extends Outline, Target {
  edition: string;
  seed: number;
}
