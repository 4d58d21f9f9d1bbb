import ReconnectingSocket from "partysocket/ws";

/** @import { Hello, News, Request } from "./protocol.js" */

const BEAT_MS = 3000;
/** Beats without a word. They are counted, not timed, since a hidden tab's timers run late. */
const MOST_SILENCE = 3;
const RETRY_MS = 1000;

/** A socket to a room that keeps coming back, and says hello each time. */
export class Connection {
  /** Another for each socket, and 0 while there is none. */
  number = 0;
  #sockets = 0;
  #silence = 0;
  #ending = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;
  #beat = setInterval(() => this.#check(), BEAT_MS);
  #socket;

  /**
   * @param {string} address
   * @param {{hello: () => Hello, onNews: (news: News) => void, onLost: () => void}} handlers
   */
  constructor(address, { hello, onNews, onLost }) {
    /** @type {AddEventListenerOptions} */
    const options = { signal: this.#ending.signal };
    this.#socket = new ReconnectingSocket(address, undefined, {
      // Uneven, so that a restarted server is not met by every page at once.
      minReconnectionDelay: 400 + 800 * Math.random(),
      maxReconnectionDelay: 3000 + 1000 * Math.random(),
      connectionTimeout: 10_000,
      maxEnqueuedMessages: 0,
    });
    /** @type {(type: string, listener: (event: any) => void) => void} */
    const on = (type, listener) => this.#socket.addEventListener(type, listener, options);
    on("open", () => {
      this.number = ++this.#sockets;
      this.#silence = 0;
      this.send(hello());
    });
    on("message", ({ data }) => {
      this.#silence = 0;
      onNews(JSON.parse(data));
    });
    for (const type of ["close", "error"]) {
      on(type, () => {
        this.number = 0;
        onLost();
      });
    }
    // A phone that wakes, or changes network, may hold a socket that is dead.
    const doubt = () => {
      this.#silence = Math.max(this.#silence, MOST_SILENCE - 2);
      this.send({ kind: "ping" });
    };
    addEventListener("online", doubt, options);
    document.addEventListener("visibilitychange", doubt, options);
  }

  /** @param {Request} request which is dropped while there is no socket */
  send(request) {
    if (this.number) this.#socket.send(JSON.stringify(request));
  }

  /** Connects again in a moment, to start from the room's own record. */
  renew() {
    this.#retry ??= setTimeout(() => {
      this.#retry = undefined;
      if (this.number) this.#socket.reconnect();
    }, RETRY_MS);
  }

  close() {
    this.#ending.abort();
    this.number = 0;
    clearInterval(this.#beat);
    clearTimeout(this.#retry);
    this.#socket.close();
  }

  #check() {
    if (!this.number) return;
    if (++this.#silence > MOST_SILENCE) this.#socket.reconnect();
    else if (this.#silence > 1) this.send({ kind: "ping" });
  }
}
