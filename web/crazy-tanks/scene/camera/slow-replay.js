import { MathUtils } from "three";

/** @import { Frame, State } from "../../catalogue.js" */

/** Seconds of play that are shown before the shell lands, and after its victim is destroyed. */
const [LEAD, TAIL] = [0.9, 0.7];
const SLOWEST = 0.3;
/** Frames further apart than this come from a skipped turn, and are too few to show slowly. */
const WIDEST_GAP = 0.3;

/**
 * Keeps the frames of the latest shot, and deals them out again slowly if it ended the match.
 * @template Saved the island as it was before the shot
 */
export class SlowReplay {
  /** @type {{before: Saved, frames: Frame[]} | undefined} */
  #shot;
  /** @type {{frames: Frame[], next: number, time: number, impact: number, end: number} | undefined} */
  #showing;

  /**
   * @param {Frame} frame
   * @param {() => Saved} save
   */
  record(frame, save) {
    if (frame.cut) this.#shot = undefined;
    if (frame.events.some(({ kind }) => kind === "release" || kind === "reveal"))
      this.#shot = { before: save(), frames: [] };
    else if (frame.events.some(({ kind }) => kind === "turn" || kind === "volley")) this.#shot = undefined;
    this.#shot?.frames.push(frame);
  }

  /** @returns {{before: Saved, passed: Frame[], victim: number, gunner: number} | undefined} nothing if no shell ended it */
  start() {
    if (!this.#shot) return undefined;
    const { before, frames } = this.#shot;
    const happened = frames.flatMap(({ time, events }) => events.map((event) => ({ ...event, at: time })));
    const death = happened.findLast(({ decisive }) => decisive);
    const blasts = happened.filter(({ kind, ammo }) => kind === "blast" && ammo !== "bounce");
    // Of a volley's shells, it is the one that did it.
    const blast = blasts.find(({ by }) => by === death?.by) ?? blasts[0];
    if (!blast || !death || !happened.some(({ byShot }) => byShot)) return undefined;
    const impact = Math.min(blast.at, death.at);
    const time = Math.max(frames[0].time, impact - LEAD);
    const next = frames.findIndex((frame) => frame.time > time);
    if (next < 1 || frames[next].time - frames[next - 1].time > WIDEST_GAP) return undefined;
    this.#showing = { frames, next, time, impact, end: Math.max(blast.at, death.at) + TAIL };
    return { before, passed: frames.slice(0, next), victim: death.seat, gunner: blast.by };
  }

  stop() {
    this.#showing = this.#shot = undefined;
  }

  /**
   * @param {number} realSeconds
   * @returns {{previous: State, state: State, blend: number, seconds: number, due: Frame[]} | undefined}
   *   nothing once it has all been shown
   */
  advance(realSeconds) {
    const showing = this.#showing;
    if (!showing || showing.time > showing.end) return undefined;
    const { frames, impact } = showing;
    const away = MathUtils.smoothstep(Math.abs(showing.time - impact), 0.35, 1.3);
    const seconds = realSeconds * MathUtils.lerp(SLOWEST, 1, away);
    showing.time += seconds;
    const due = frames.slice(showing.next).filter(({ time }) => time <= showing.time);
    showing.next += due.length;
    const from = frames[showing.next - 1];
    const to = frames[showing.next] ?? from;
    const span = to.time - from.time;
    // A shell flies on up to the frame that tells of its burst.
    const shells = from.state.shells.map(
      (shell) =>
        to.state.shells.find(({ id }) => id === shell.id) ?? {
          ...shell,
          position:
            to.events.find(({ kind, by }) => (kind === "blast" && by === shell.seat) || kind === "split")
              ?.position ?? shell.position,
        },
    );
    const blend = span > 0 ? (showing.time - from.time) / span : 0;
    const tanks = to.state.tanks.map((tank, seat) => ({ ...tank, fate: from.state.tanks[seat].fate }));
    return { previous: from.state, state: { ...from.state, tanks, shells }, blend, seconds, due };
  }
}
