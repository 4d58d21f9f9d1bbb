// Written from playbench.rules.crazy_tanks.protocol by `python -m tools.protocol`.

export interface Catalogue {
  rate: number;
  field: FieldShape;
  drawing: DrawingFormat;
  tanks: TankShape[];
  mostTanks: number;
  colours: string[];
  levels: string[];
  defaultLevel: string;
  seatCounts: number[];
  defaultSeats: Seat[];
  armour: number;
  leaderOpens: number[];
  crateRepair: number;
  movement: number;
  elevation: Limits;
  power: PowerScale;
  windup: number;
  windStrengths: string[];
  ammunition: ShellFacts[];
  fire: FireFacts;
  islands: string[];
  ruleSets: RuleSet[];
  turns: Turns[];
  tide: TideFacts;
  tricks: TrickFacts[];
}

export interface FieldShape {
  width: number;
  depth: number;
  columns: number;
  rows: number;
  seabed: number;
}

export interface DrawingFormat {
  columns: number;
  rows: number;
  digits: string;
  longestName: number;
  longestCode: number;
}

export interface TankShape {
  id: string;
  colour: string;
  length: number;
  joint: number;
  barrel: number;
}

export interface Seat {
  tank: string;
  player: string;
}

export interface Limits {
  min: number;
  max: number;
}

export interface PowerScale {
  max: number;
  chargeRate: number;
  goldBand: number;
}

export interface ShellFacts {
  id: string;
  stock?: number;
  damage: number;
  reach: number;
  craterWidth: number;
  craterDepth: number;
  bomblets: number;
  bounces: number;
  best: string;
}

export interface FireFacts {
  radius: number;
  damage: number;
  actions: number;
}

export interface TideFacts {
  firstRound: number;
  rounds: number;
  jump: number;
}

export interface TrickFacts {
  id: string;
  island: string;
  ammo: string;
  shots: number;
  stars: [number, number];
  teaches?: string;
}

export interface IslandPreview {
  scenery: string;
  lack?: Lack;
  onLand: number;
  starts: Point[];
  props: PropState[];
}

export interface PropState {
  id: number;
  slot: string;
  position: Point;
  scale: number;
  turn: number;
  holds?: Cargo;
}

export interface State {
  island: string;
  rules: RuleSet;
  turns: Turns;
  sea: number;
  nextSea: number;
  tide?: TideStage;
  day: number;
  trick?: TrickState;
  phase: Phase;
  round: number;
  seat: number;
  movement: number;
  charge: number;
  winner?: number;
  winners: number[];
  awards: Award[];
  wind: WindState;
  tanks: TankState[];
  shells: ShellState[];
  fires: FireState[];
}

export interface TrickState {
  id: string;
  shotsLeft: number;
  stars: number;
  failure?: Failure;
}

export interface Award {
  id: AwardName;
  value: number;
}

export interface WindState {
  x: number;
  z: number;
  speed: number;
  strength: number;
}

export interface TankState {
  tank: string;
  colour: string;
  position: Point;
  normal: Point;
  heading: number;
  bearing: number;
  elevation: number;
  fate?: Fate;
  team: number;
  armour: number;
  fullArmour: number;
  shield: boolean;
  jumps: number;
  joint: Point;
  aim: Point;
  muzzle: Point;
  power: number;
  ammo: number;
  stock: (number | undefined)[];
  target: number;
  mark?: Point;
  dealt: number;
  shots: number;
  hits: number;
  longest: number;
  ready: boolean;
  gifts: number;
  wish?: Point;
}

export interface ShellState {
  id: number;
  seat: number;
  ammo: string;
  position: Point;
  velocity: Point;
}

export interface FireState {
  id: number;
  position: Point;
  radius: number;
  actions: number;
}

export interface Setup {
  tanks: string[];
  teams?: number[];
  colours?: string[];
  island?: string;
  rules?: string;
  turns?: string;
  trick?: string;
}

export interface View {
  phase: Phase;
  charge: number;
  tanks: SeenTank[];
  seat: number;
  wind: SeenWind;
  ammunition: string[];
  round: number;
  turn: number;
  turns: Turns;
  played: number;
  movement: number;
  crates: SeenCrate[];
  fires: SeenFire[];
  rocks: Circle[];
  ground: Ground;
  island: string;
  rules: RuleSet;
  sea: number;
  next_sea: number;
  ballistics: Record<string, number>;
}

export interface SeenTank {
  x: number;
  y: number;
  z: number;
  armour: number;
  alive: boolean;
  bearing: number;
  elevation: number;
  mark?: Place;
  ammo: number;
  stock: (number | undefined)[];
  target: number;
  seat: number;
  team: number;
  colour: string;
  model: string;
  chassis: SeenChassis;
  normal: Point;
  shield: boolean;
  jumps: number;
  dealt: number;
  ready: boolean;
}

export interface Place {
  x: number;
  y: number;
  z: number;
}

export interface SeenChassis {
  joint: number;
  barrel: number;
}

export interface SeenWind {
  x: number;
  z: number;
  speed: number;
}

export interface SeenCrate {
  x: number;
  y: number;
  z: number;
  holds: Cargo;
}

export interface SeenFire {
  x: number;
  y: number;
  z: number;
  radius: number;
  actions: number;
}

export interface Circle {
  x: number;
  y: number;
  z: number;
  radius: number;
}

export interface Ground {
  columns: number;
  rows: number;
  heights: Float32Array;
  peak: number;
}

export interface Patch {
  column: number;
  row: number;
  columns: number;
  rows: number;
}

export interface GroundChanged {
  column: number;
  row: number;
  columns: number;
  rows: number;
  kind: "ground";
}

export interface ScorchState {
  ammo: string;
  position: Point;
  reach: number;
  radius: number;
}

export interface Planted {
  kind: "scenery";
  props: PropState[];
  scorches: ScorchState[];
  vent?: Point;
}

export interface PropChanged {
  kind: "prop";
  id: number;
  slot: string;
  change: Change;
  position: Point;
  bearing: number;
}

export interface Previewed {
  kind: "preview";
  seat: number;
  landing: Point;
  normal: Point;
  water: boolean;
  seconds: number;
  top: Point;
  leap?: Point;
}

export interface TurnBegan {
  kind: "turn";
  seat: number;
  round: number;
}

export interface VolleyBegan {
  kind: "volley";
  round: number;
}

export interface Readied {
  kind: "ready";
  seat: number;
}

export interface Move {
  seat: number;
  start: Point;
  stop: Point;
}

export interface Revealed {
  kind: "reveal";
  moves: Move[];
}

export interface Regrown {
  kind: "regrown";
  props: PropState[];
}

export interface Passed {
  kind: "pass";
  seat: number;
}

export interface Released {
  kind: "release";
  seat: number;
  power: number;
}

export interface AtTank {
  seat: number;
  position: Point;
}

export interface Launched {
  seat: number;
  position: Point;
  kind: "launch";
  ammo: string;
  direction: Point;
}

export interface Bumped {
  seat: number;
  position: Point;
  kind: "bump";
}

export interface Split {
  kind: "split";
  position: Point;
}

export interface Bounced {
  kind: "bounce";
  position: Point;
  normal: Point;
}

export interface Blast {
  kind: "blast";
  by: number;
  ammo: string;
  position: Point;
  surface: Surface;
  reach: number;
  radius: number;
  depth: number;
}

export interface Damaged {
  seat: number;
  position: Point;
  kind: "damage";
  amount: number;
  cause: Cause;
  direct: boolean;
  by: number;
}

export interface Repaired {
  seat: number;
  position: Point;
  kind: "repair";
  amount: number;
}

export interface Thudded {
  seat: number;
  position: Point;
  kind: "thud";
  speed: number;
  water: boolean;
}

export interface Destroyed {
  seat: number;
  position: Point;
  kind: "destroyed";
  fate: Fate;
  by?: number;
  decisive: boolean;
}

export interface TideRose {
  kind: "tide";
  to: number;
  last: boolean;
}

export interface Dropped {
  kind: "drop";
  prop: PropState;
  seconds: number;
}

export interface PickedUp {
  seat: number;
  position: Point;
  kind: "pickup";
  tool: Tool;
}

export interface Jumped {
  seat: number;
  position: Point;
  kind: "jump";
  landing: Point;
}

export interface Shielded {
  seat: number;
  position: Point;
  kind: "shielded";
}

export interface Ignited {
  kind: "ignite";
  id: number;
  position: Point;
}

export interface FireOut {
  kind: "fire-out";
  id: number;
  position: Point;
  doused: boolean;
}

export interface Ended {
  kind: "over";
  winner?: number;
  byShot: boolean;
}

export interface Stance {
  tank: string;
  colour: string;
  position: Point;
  normal: Point;
  heading: number;
  bearing: number;
  elevation: number;
  fate?: Fate;
}

export interface Arrays {
  untouched?: Float32Array;
  heights?: Float32Array;
  arc?: Float32Array;
}

export type Event = GroundChanged | Planted | PropChanged | Previewed | TurnBegan | VolleyBegan | Readied | Revealed | Regrown | Bumped | Passed | Released | Launched | Split | Bounced | Blast | Damaged | Repaired | Thudded | Destroyed | TideRose | Dropped | PickedUp | Jumped | Shielded | Ignited | FireOut | Ended;

export type Point = [number, number, number];

export type Phase = "aiming" | "charging" | "waiting" | "reveal" | "windup" | "flight" | "aftermath" | "jump" | "tide" | "over";

export type Turns = "alternate" | "volley";

export type Fate = "wrecked" | "drowned";

export type Surface = "ground" | "water" | "rock" | "tank";

export type Cause = "blast" | "fire";

export type Change = "dropped" | "fallen" | "destroyed" | "collected";

export type RuleSet = "classic" | "high-tide";

export type TideStage = "crates" | "rising" | "last";

export type Tool = "jump" | "shield" | "sand";

export type Cargo = "repair" | "jump" | "shield" | "sand";

export type Lack = "land" | "room";

export type Failure = "shots" | "touched" | "lost";

export type AwardName = "wrecker" | "finisher" | "sharpshooter" | "long-shot" | "explorer" | "collector" | "tough-nut" | "splasher" | "oops" | "survivor" | "good-sport";
