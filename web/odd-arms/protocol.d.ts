// Written from playbench.rules.odd_arms.protocol by `python -m tools.protocol`.

export interface Demo {
  setup: Setup;
  frames: DemoFrame[];
}

export interface Setup {
  hero: string;
  returning: string;
  shooter: string;
  power?: string;
  mode: string;
  level: number;
  pool: number;
  daily: string;
  friends?: Loadout[];
}

export interface Loadout {
  hero: string;
  returning: string;
  shooter: string;
  power?: string;
}

export interface DemoFrame {
  state: State;
  arrays: Record<string, number[]>;
  events: Event[];
  time: number;
}

export interface State {
  hero: HeroState;
  aim: number;
  kills: number;
  streak: number;
  bestStreak: number;
  frenzy: boolean;
  energy: number;
  offer: Card[];
  queued: number;
  weapons: Weapons;
  score: number;
  multiplier: number;
  rerolls: number;
  trinkets: HeldTrinket[];
  gift?: HeldTrinket;
  summary?: Summary;
  secondsLeft: number;
  survived: number;
  wave: number;
  level: number;
  xp: number;
  need: number;
  warnings: Tell[];
  phase: Phase;
  mode: string;
  twists: string[];
  bosses: BossBar[];
  obstacles: Obstacle[];
  party?: PartyState;
}

export interface HeroState {
  x: number;
  z: number;
  facing: number;
  moving: number;
  hp: number;
  maxHp: number;
  dashing: boolean;
  invulnerable: boolean;
  dashWait: number;
  dashCooldown: number;
  down?: Fallen;
}

export interface Fallen {
  wound: number;
  helper?: number;
}

export interface Card {
  id: string;
  kind: "orbit" | "upgrade" | "trinket" | "evolution";
  shows: string;
  pair?: Pair;
  figures: Record<string, number>;
}

export interface Pair {
  weapon: string;
  trinket: string;
  evolution: string;
  held: boolean;
}

export interface Weapons {
  orbit?: Held;
  returning: Held;
  shooter: Held;
}

export interface Held {
  id: string;
  level: number;
  evolution?: string;
}

export interface HeldTrinket {
  id: string;
  charge: number;
}

export interface Summary {
  mode: string;
  hero: string;
  level: number;
  daily: string;
  won: boolean;
  score: number;
  parts: Share[];
  damage: Share[];
  cards: string[];
  counts: Record<string, number>;
}

export interface Share {
  id: string;
  amount: number;
}

export interface Tell {
  x: number;
  z: number;
  radius: number;
  shape: Outline;
  angle: number;
  width: number;
  serial: number;
  source: string;
  harmful: boolean;
  progress: number;
}

export interface BossBar {
  id: string;
  serial: number;
  hp: number;
  maxHp: number;
  last: boolean;
  furious: boolean;
}

export interface Obstacle {
  x: number;
  z: number;
  radius: number;
  id: string;
  angle: number;
  length: number;
}

export interface PartyState {
  friends: PlayerState[];
  ties: TieState[];
  joining: number[];
  summary?: PartySummary;
}

export interface PlayerState {
  hero: HeroState;
  aim: number;
  kills: number;
  streak: number;
  bestStreak: number;
  frenzy: boolean;
  energy: number;
  offer: Card[];
  queued: number;
  weapons: Weapons;
  score: number;
  multiplier: number;
  rerolls: number;
  trinkets: HeldTrinket[];
  gift?: HeldTrinket;
  summary?: Summary;
}

export interface TieState {
  id: string;
  seat: number;
  to: number;
}

export interface PartySummary {
  score: number;
  kills: number;
  revives: number;
  joinedNovas: number;
  players: PlayerFigures[];
}

export interface PlayerFigures {
  hero: string;
  score: number;
  kills: number;
  damage: number;
  revives: number;
  falls: number;
  hits: number;
  dashes: number;
  xp: number;
  bestStreak: number;
  bestNova: number;
  award: Award;
  awardFor: number;
}

export interface Daily {
  date: string;
  edition: string;
  seed: number;
  setup: Setup;
  twist: string;
}

export interface Entered {
  progress: Progress;
  standing: Standing;
  feats: string[];
  evolutions: string[];
  opened: string[];
  level?: number;
}

export interface Progress {
  records: Record<string, number>;
  evolutions: string[];
  winners: string[];
  lastDaily: string;
  streak: number;
}

export interface Standing {
  levels: number;
  pool: number;
  trinkets: string[];
  hats: string[];
  feats: Sticker[];
  evolutions: string[];
  streak: number;
  dailyDone: boolean;
}

export interface Sticker {
  id: string;
  have: number;
  need: number;
  done: boolean;
  opens: string;
}

export interface Answers {
  daily: Daily;
  standing: Standing;
  enter: Entered;
  demo: Demo;
}

export interface PartyCatalogue {
  mostHeroes: number;
  trinkets: string[];
  helperWithin: number;
}

export interface Recipe {
  weapon: string;
  trinket: string;
  evolution: string;
}

export interface HeroFigures {
  hp: number;
  speed: number;
  magnet: number;
  dashCooldown: number;
  dashDamage: number;
}

export interface WeaponFigures {
  slot: Slot;
  count: number;
  damage: number;
  range?: number;
  interval?: number;
}

export interface NovaFigures {
  energy: number;
  radius: number;
}

export interface Most {
  enemies: number;
  crystals: number;
}

export interface Look {
  name: string;
  slot: string;
  radius: number;
}

export interface ProjectileLook {
  name: string;
  slot: string;
  radius: number;
  length: number;
}

export interface EnemyLook {
  name: string;
  slot: string;
  radius: number;
  size: number;
  boss: boolean;
  modes: string[];
}

export interface PatchLook {
  name: string;
  side: "hero" | "enemy" | "both";
}

export interface PowerTriggerFigures {
  count: number;
  seconds: number;
}

export interface PowerCatalogue {
  triggers: Record<string, PowerTriggerFigures>;
  effects: string[];
}

export interface NightCatalogue {
  obstacles: string[];
  events: string[];
  trinkets: string[];
  pockets: number;
  recipes: Recipe[];
  evolvesAt: number;
  gifts: Record<string, string>;
  levels: string[];
  dailyTwists: string[];
  feats: string[];
  hats: string[];
  freshProgress: Progress;
}

export interface Catalogue {
  duration: number;
  arena: number;
  heroes: Record<string, HeroFigures>;
  weapons: Record<string, WeaponFigures>;
  enemies: EnemyLook[];
  poses: string[];
  statuses: string[];
  projectiles: ProjectileLook[];
  patches: PatchLook[];
  healPerChoice: number;
  firstLoadout: Loadout;
  nova: NovaFigures;
  most: Most;
  night: NightCatalogue;
  party: PartyCatalogue;
  powers: PowerCatalogue;
}

export interface Area {
  x: number;
  z: number;
  radius: number;
  shape: Outline;
  angle: number;
  width: number;
}

export interface Circle {
  x: number;
  z: number;
  radius: number;
}

export interface Point {
  x: number;
  z: number;
}

export interface Seated {
  seat?: number;
}

export interface Hit {
  x: number;
  z: number;
  kind: "hit";
  id: number;
  damage: number;
  crit: boolean;
}

export interface Killed {
  x: number;
  z: number;
  kind: "kill";
  id: number;
  enemy: number;
}

export interface Hurt {
  seat?: number;
  kind: "hurt";
  damage: number;
}

export interface PickedUp {
  seat?: number;
  kind: "pickup";
  xp: number;
}

export interface Upgraded {
  seat?: number;
  kind: "upgrade";
  id: string;
}

export interface Burst {
  x: number;
  z: number;
  radius: number;
  seat?: number;
  kind: "splash" | "nova" | "blast";
}

export interface Passed {
  seat?: number;
  kind: "shoot" | "throw" | "dash" | "level-up" | "warning" | "surge" | "frenzy";
}

export interface NightPassed {
  seat?: number;
  kind: "capsule" | "golden" | "reroll" | "furious" | "won" | "overtime";
}

export interface Named {
  seat?: number;
  kind: "tell" | "announce" | "perk" | "evolve";
  id: string;
}

export interface BossNews {
  x: number;
  z: number;
  kind: "boss" | "boss-down";
  id: string;
}

export interface Struck {
  x: number;
  z: number;
  radius: number;
  shape: Outline;
  angle: number;
  width: number;
  kind: "strike";
  source: string;
}

export interface Effect {
  x: number;
  z: number;
  radius: number;
  kind: "effect";
  name: string;
}

export interface Arc {
  x: number;
  z: number;
  kind: "arc";
  name: string;
  toX: number;
  toZ: number;
}

export interface Healed {
  seat?: number;
  kind: "heal";
  hp: number;
}

export interface Fell {
  seat?: number;
  kind: "down";
}

export interface WoundUp {
  seat?: number;
  kind: "wound-up";
  by: number;
}

export interface NovasJoined {
  x: number;
  z: number;
  radius: number;
  seat?: number;
  kind: "joined-nova";
  seats: number[];
}

export interface SeenHero {
  x: number;
  z: number;
  hp: number;
  max_hp: number;
  speed: number;
  energy: number;
  dash_ready: boolean;
  nova_ready: boolean;
}

export interface SeenFriend {
  x: number;
  z: number;
  hp: number;
  max_hp: number;
  speed: number;
  energy: number;
  dash_ready: boolean;
  nova_ready: boolean;
  seat: number;
  id: string;
  down: boolean;
  nova_open: boolean;
}

export interface SeenEnemy {
  x: number;
  z: number;
  radius: number;
  id: number;
  kind: string;
  hp: number;
  speed: number;
  heading: [number, number];
}

export interface SeenBoss {
  x: number;
  z: number;
  radius: number;
  id: number;
  kind: string;
  hp: number;
  speed: number;
  heading: [number, number];
  health: number;
}

export interface SeenProjectile {
  x: number;
  z: number;
  radius: number;
  kind: string;
  speed_x: number;
  speed_z: number;
}

export interface SeenPatch {
  x: number;
  z: number;
  radius: number;
  kind: string;
  damage: number;
}

export interface SeenCrystal {
  x: number;
  z: number;
  xp: number;
}

export interface SeenWarning {
  x: number;
  z: number;
  radius: number;
  shape: Outline;
  angle: number;
  width: number;
  seconds: number;
}

export interface View {
  hero: SeenHero;
  enemies: SeenEnemy[];
  crystals: SeenCrystal[];
  warnings: SeenWarning[];
  offer: string[];
  seconds: number;
  kills: number;
  score: number;
  weapons: Record<Slot, Held>;
  phase: Phase;
  friends: SeenFriend[];
  rerolls: number;
  trinkets: string[];
  bosses: SeenBoss[];
  movers: SeenProjectile[];
  patches: SeenPatch[];
  obstacles: Obstacle[];
  capsules: Point[];
}

export type PartyEvent = Fell | WoundUp | NovasJoined;

export type OwnEvent = Hurt | PickedUp | Upgraded | Burst | Passed | NightPassed | Named | Healed | Fell | WoundUp | NovasJoined;

export type NightEvent = NightPassed | Named | BossNews | Struck | Effect | Arc | Healed;

export type Event = Hit | Killed | Hurt | PickedUp | Upgraded | Burst | Passed | NightPassed | Named | BossNews | Struck | Effect | Arc | Healed | Fell | WoundUp | NovasJoined;

export type Award = "key-turner" | "floor-inspector" | "bulldozer" | "magpie" | "pincushion" | "zoomies" | "unstoppable" | "big-banger" | "mascot";

export type Slot = "orbit" | "returning" | "shooter";

export type Phase = "playing" | "won" | "overtime";

export type Outline = "circle" | "line" | "cone" | "ring";
