import { rumble } from "../../kit/effects/rumble.js";
import { mayFlash, mayImpact, mayShake } from "../../kit/settings/settings.js";
import { catalogue } from "../catalogue.js";
import { drawSmear, drawStar, STAR_SECONDS } from "./blow.js";
import { BoardFigure } from "./board.js";
import { Camera } from "./camera.js";
import { drawCharacter } from "./character.js";
import { Debris } from "./debris.js";
import { mix, Pen } from "./pen.js";
import { Poser } from "./pose.js";
import { drawRoom } from "./room.js";

/** @import { Event, State } from "../protocol.js" */

const CHEER_SECONDS = 1.2;
const PUZZLED_SECONDS = 0.6;

/** Draws the game, and turns each of the rules' events into sight and sound. */
export class Scene {
  #time = 0;
  #board = new BoardFigure();
  #debris = new Debris();
  #poser = new Poser();
  /** The last hit. Debris stands still for its first `stop` seconds, as the rules do. */
  #blow = { x: 0, y: 0, force: 0, stop: 0, age: 9 };
  #cheerUntil = 0;
  #puzzledUntil = 0;
  #pen;
  #camera;
  #sounds;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("../../kit/sound/sounds.js").Sounds} sounds
   */
  constructor(canvas, sounds) {
    this.#pen = new Pen(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false })));
    this.#camera = new Camera(canvas);
    this.#sounds = sounds;
  }

  /**
   * @param {Event} event
   * @param {State} state
   */
  show(event, { board, swing }) {
    const [debris, sounds] = [this.#debris, this.#sounds];
    switch (event.kind) {
      case "swing":
        return sounds.play("whoosh", {
          volume: mix(0.4, 1, event.force),
          pitch: mix(1.25, 0.95, event.force),
        });
      case "hit":
        this.#blow = { ...event, age: 0 };
        this.#camera.shake.jolt(8 * event.force);
        rumble(0.5 * event.force);
        debris.chips(event, event.force);
        if (board.phase !== "broken")
          debris.number({ x: event.x - 62, y: event.y - 52 }, `−${Math.round(event.damage)}`, {
            size: mix(18, 28, event.force),
            colour: "#fff",
            life: 0.6,
          });
        return sounds.play("thwack", {
          volume: mix(0.35, 1, event.force),
          pitch: mix(1.35, 0.9, event.force),
        });
      case "miss":
        this.#puzzledUntil = this.#time + PUZZLED_SECONDS;
        return;
      case "break":
        this.#cheerUntil = this.#time + CHEER_SECONDS;
        this.#camera.shake.jolt(13);
        rumble(1);
        debris.splinters(board, event.splinters);
        if (event.rhombus) debris.rhombus(board);
        debris.number({ x: 500, y: 165 }, `+${event.diamonds} 💎`, {
          size: 44,
          colour: "#8fe3ff",
          life: 1.2,
        });
        sounds.play("diamond");
        return sounds.play("splinter");
      case "bounce":
        debris.dust(event);
        return sounds.play("thwack", { volume: 0.22, pitch: 1.5 });
      case "home":
      case "respawn":
        this.#board.land(event.kind === "respawn");
        debris.dust({ x: board.x, y: catalogue.stand.top });
        // The same sound twice in a moment is dropped, and a hit must not be the one.
        return swing ? undefined : sounds.play("thwack", { volume: 0.16, pitch: 1.9 });
      case "purchase":
        this.#cheerUntil = this.#time + CHEER_SECONDS / 2;
        return sounds.play("purchase");
    }
  }

  /**
   * @param {number} seconds
   * @param {{before: State, now: State, blend: number}} frames
   * @param {number} [charge]
   */
  draw(seconds, frames, charge) {
    const [pen, blow] = [this.#pen, this.#blow];
    const stopped = blow.age < blow.stop && mayImpact();
    const { board, swing } = blended(frames, stopped ? 1 : frames.blend);
    this.#time += seconds;

    const rightmost = board.x + (board.phase === "broken" ? 110 : 46 + 60 * Math.abs(board.angle));
    const pose = this.#poser.pose(seconds, { charge, swing, cheering: this.#time < this.#cheerUntil });
    const view = this.#camera.aim(pen.context, seconds, { hammer: pose.x, rightmost });
    drawRoom(
      pen,
      view,
      mayShake() ? 0.09 * blow.force * Math.exp(-1.6 * blow.age) * Math.sin(-7 * blow.age) : 0,
    );
    if (blow.age < STAR_SECONDS && mayFlash()) drawStar(pen, blow);
    this.#board.draw(pen, seconds, board, { struck: stopped, flash: stopped && mayFlash() });
    if (swing) drawSmear(pen, swing);
    drawCharacter(pen, pose, { mood: this.#mood(charge, swing), effort: charge ?? 0, time: this.#time });
    this.#debris.draw(pen, stopped ? 0 : seconds);
    blow.age += seconds;
  }

  /**
   * @param {number} [charge]
   * @param {State["swing"]} [swing]
   */
  #mood(charge, swing) {
    if (swing && swing.back < 0.4) return "shouting";
    if (charge !== undefined) return "straining";
    if (this.#time < this.#cheerUntil) return "glad";
    return this.#time < this.#puzzledUntil ? "puzzled" : "calm";
  }
}

/**
 * The board and the swing between two frames.
 * @param {{before: State, now: State}} frames
 * @param {number} share
 */
function blended({ before, now }, share) {
  const from = before.board.phase === "broken" ? now.board : before.board;
  const [x, y, angle] = /** @type {const} */ (["x", "y", "angle"]).map((key) =>
    mix(from[key], now.board[key], share),
  );
  const [early, late] = [before.swing, now.swing];
  const swing =
    early && late && early.back <= late.back
      ? { ...late, place: mix(early.place, late.place, share), back: mix(early.back, late.back, share) }
      : late;
  return { board: { ...now.board, x, y, angle }, swing };
}
