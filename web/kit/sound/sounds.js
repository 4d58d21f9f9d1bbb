import { STAGED } from "../base/address.js";
import { download } from "../base/download.js";
import { settings } from "../settings/settings.js";

const MOST_VOICES = 16;
/** The same effect twice within this many seconds would only sound louder. */
const LEAST_GAP = 0.05;
/** Shorter effects are the frequent ones. Longer ones include jingles, which must stay in the music's key. */
const SHORT = 0.5;
const PITCH_SPREAD = { short: 0.12, long: 0.02 };
/** After this long a silence in a pause, the sound device is let go. Even silent, it takes 3% of a core. */
const DOZE_MS = 2000;

/** A game's effects and music. A sound that is missing or blocked is simply not heard. */
export class Sounds {
  /** @type {{context: AudioContext, effects: GainNode, music: GainNode} | undefined} */
  #mixer;
  /** @type {Map<string, {buffer: AudioBuffer, lastPlayed: number}>} */
  #effects = new Map();
  /** @type {HTMLAudioElement | undefined} */
  #music;
  #musicWanted = true;
  #mayLoad = false;
  #voices = 0;
  #dozing = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #untilDozing;
  #urls;
  /** @type {string | undefined} */
  #mode;
  /** @type {Record<string, string>} */
  #included = {};
  /** @type {Set<string>} addresses */
  #requested = new Set();

  /**
   * @param {GameBundle} bundle
   * @param {Promise<void>} lineIsFree until then, the music would slow what play waits for
   */
  constructor({ sounds }, lineIsFree) {
    this.#urls = sounds;
    lineIsFree.then(() => {
      this.#mayLoad = true;
      this.#load();
      this.#sync();
    });
    // Browsers allow sound only from a gesture, the first time and again after an interruption.
    for (const type of ["pointerdown", "pointerup", "keydown", "click", "gamepadconnected"]) {
      addEventListener(type, () => this.#wake(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => this.#sync());
    settings.watch(() => this.#sync());
  }

  /** @param {boolean} wanted false while the game is paused */
  set music(wanted) {
    // Music would go on while a bot is being written.
    this.#musicWanted = wanted && !STAGED;
    this.#rouse();
  }

  /** @param {string | undefined} mode whose own effects are then fetched, and whose music plays if it has any */
  set mode(mode) {
    this.#mode = mode;
    this.#load();
    this.#sync();
  }

  /** @param {string} folder of effects that any mode may need from now on */
  include(folder) {
    Object.assign(this.#included, this.#urls.modes[folder]);
    this.#load();
  }

  /**
   * Fetches effects ahead of the first gesture, for a game in which that very gesture makes them.
   * @param {...string} names
   */
  prepare(...names) {
    // Unlike a live context, this one may be made at any time.
    const decoder = new OfflineAudioContext({ length: 1, sampleRate: 48_000 });
    for (const name of names) this.#fetch(name, this.#urls.common[name], decoder);
  }

  /**
   * @param {string} name
   * @param {{volume?: number, pitch?: number}} [options]
   * @returns {AudioBufferSourceNode | undefined} for a sound that may have to be cut short
   */
  play(name, { volume = 1, pitch = 1 } = {}) {
    const effect = this.#effects.get(name);
    if (!effect || !this.#mixer || !isAudible()) return undefined;
    const { context, effects } = this.#mixer;
    // The first gesture's own sound comes a moment before the context runs, and waits for it. So does one that ends a doze.
    if (context.state !== "running" && context.currentTime > 0 && !this.#dozing) return undefined;
    if (!this.#musicWanted) this.#rouse();
    const length = effect.buffer.duration < SHORT ? "short" : "long";
    // A hundred hits must not crowd out a rare long sound.
    const room = length === "short" ? MOST_VOICES / 2 : MOST_VOICES;
    if (this.#voices >= room || context.currentTime - effect.lastPlayed < LEAST_GAP) return undefined;
    effect.lastPlayed = context.currentTime;

    const playbackRate = pitch * (1 + (Math.random() - 0.5) * PITCH_SPREAD[length]);
    const voice = new AudioBufferSourceNode(context, { buffer: effect.buffer, playbackRate });
    voice.connect(new GainNode(context, { gain: volume })).connect(effects);
    voice.onended = () => this.#voices--;
    this.#voices++;
    voice.start();
    return voice;
  }

  #wake() {
    if (!this.#mixer) {
      this.#mixer = this.#buildMixer();
      this.#load();
    }
    this.#sync();
  }

  #rouse() {
    this.#dozing = false;
    clearTimeout(this.#untilDozing);
    const doze = () => {
      if (this.#voices > 0) return this.#rouse();
      this.#dozing = true;
      this.#sync();
    };
    if (!this.#musicWanted) this.#untilDozing = setTimeout(doze, DOZE_MS);
    this.#sync();
  }

  #buildMixer() {
    // Left to itself, an iPhone's silent switch mutes Web Audio and spares an audio element.
    if ("audioSession" in navigator) Object.assign(Object(navigator.audioSession), { type: "ambient" });
    const context = new AudioContext();
    const limiter = new DynamicsCompressorNode(context, { threshold: -8, knee: 4, ratio: 16, attack: 0.002 });
    const mixer = { context, effects: context.createGain(), music: context.createGain() };
    mixer.effects.connect(limiter);
    mixer.music.connect(limiter);
    limiter.connect(context.destination);
    context.onstatechange = () => this.#sync();
    return mixer;
  }

  #load() {
    if (!this.#mixer || !this.#mayLoad) return;
    const { context } = this.#mixer;
    const { music, ...effects } = { ...this.#urls.common, ...this.#urls.modes[this.#mode ?? ""] };
    if (music && !this.#music) {
      this.#music = Object.assign(new Audio(), { preload: "none", loop: true });
      // Through a gain, because iOS ignores an element's own volume.
      context.createMediaElementSource(this.#music).connect(this.#mixer.music);
    }
    if (this.#music && this.#music.getAttribute("src") !== music) this.#music.src = music;
    for (const [name, url] of Object.entries({ ...effects, ...this.#included }))
      this.#fetch(name, url, context);
  }

  /**
   * @param {string} name
   * @param {string} url
   * @param {BaseAudioContext} decoder
   */
  #fetch(name, url, decoder) {
    if (this.#requested.has(url)) return;
    this.#requested.add(url);
    download(url)
      .then((bytes) => decoder.decodeAudioData(bytes))
      .then((buffer) => this.#effects.set(name, { buffer, lastPlayed: -1 }), ignore);
  }

  #sync() {
    if (!this.#mixer) return;
    const { music, effects } = settings.data;
    const audible = isAudible();
    this.#mixer.effects.gain.value = effects;
    this.#mixer.music.gain.value = music;
    this.#mixer.context[audible && !this.#dozing ? "resume" : "suspend"]().catch(ignore);
    if (audible && this.#musicWanted && music > 0) this.#music?.play().catch(ignore);
    else this.#music?.pause();
  }
}

const isAudible = () => !settings.data.muted && !document.hidden;

function ignore() {}
