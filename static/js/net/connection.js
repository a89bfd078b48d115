/** A line to the match that chooses its transport and mends itself. */

import { HttpTransport } from "./exchange.js";
import { Silence } from "./silence.js";
import { SocketTransport } from "./socket.js";

/** @typedef {import("./protocol.js").Closed} Closed */
/** @typedef {typeof SocketTransport | typeof HttpTransport} TransportKind */

const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 4000;
/** Asking again keeps a place in the line. Those near its front, who may get in, ask most often. */
const ASK_AGAIN_MS = 700;
const ASK_LATER_FOR_EACH_PLACE_MS = 100;

/** @type {Closed} */
const LOST = {
  type: "closed",
  reason: "lost",
  message: "The connection dropped. Your level is saved, and will resume paused.",
  retry: true,
};

/**
 * @typedef {object} Handlers
 * @property {(state: import("./protocol.js").State) => void} onState
 * @property {(frame: import("./protocol.js").Frame) => void} onFrame
 * @property {(closed: Closed) => void} onClosed With `retry`, a new attempt is on its way.
 * @property {(silent: boolean) => void} onSilence Whether the server is late with a message.
 */

export class Connection {
  /** @type {import("./protocol.js").Transport} */
  transport;
  #config;
  #handlers;
  #silence;
  #answered = false;
  #failures = 0;
  #inputsSent = 0;
  #retry = 0;

  /**
   * @param {import("./protocol.js").PlayConfig} config
   * @param {Handlers} handlers
   */
  constructor(config, handlers) {
    this.#config = config;
    this.#handlers = handlers;
    this.#silence = new Silence(handlers.onSilence);
    this.transport = this.#open(SocketTransport);
  }

  /** @param {import("./protocol.js").ClientMessage} message */
  send(message) {
    this.#silence.sent(message);
    this.transport.send(message);
  }

  /**
   * @param {import("../types.js").Command} command
   * @param {number} seen The tick of the picture that the player aimed at.
   * @returns {number} The number by which the server will acknowledge it.
   */
  sendInput({ moveX, moveY, aim, buttons, reach }, seen) {
    const seq = ++this.#inputsSent;
    this.send({ type: "input", seq, inputs: [[moveX, moveY, aim, buttons, reach, seen]] });
    return seq;
  }

  /** @param {TransportKind} [Kind] */
  reconnect(Kind = SocketTransport) {
    clearTimeout(this.#retry);
    this.transport.close();
    this.transport = this.#open(Kind);
  }

  /** @param {TransportKind} Kind */
  #open(Kind) {
    this.#answered = false;
    this.#inputsSent = 0;
    return new Kind(this.#config, {
      onMessage: (message) => this.#receive(message, Kind),
      onLost: () => {
        if (Kind === SocketTransport && !this.#answered) this.reconnect(HttpTransport);
        else this.#end(LOST, SocketTransport);
      },
    });
  }

  /**
   * @param {import("./protocol.js").ServerMessage} message
   * @param {TransportKind} Kind
   */
  #receive(message, Kind) {
    this.#answered = true;
    this.#silence.heard(message);
    if (message.type === "frame") {
      this.#handlers.onFrame(message);
    } else if (message.type === "state") {
      this.#failures = 0;
      if (message.phase === "over") this.transport.close();
      this.#handlers.onState(message);
    } else if (message.type === "closed") {
      // HTTP has few seats, and may have been fallen back on only because the server restarted.
      this.#end(message, message.place ? SocketTransport : Kind);
    } else if (message.type === "error") {
      console.error(`The server refused a message: ${message.message}`);
    }
  }

  /**
   * @param {Closed} closed
   * @param {TransportKind} Kind What to try next.
   */
  #end(closed, Kind) {
    this.transport.close();
    this.#silence.end();
    this.#handlers.onClosed(closed);
    if (closed.retry) this.#retryLater(Kind, closed.place);
  }

  /**
   * @param {TransportKind} Kind
   * @param {number} [place] In the line for a full arena.
   */
  #retryLater(Kind, place) {
    const wait = place
      ? ASK_AGAIN_MS + place * ASK_LATER_FOR_EACH_PLACE_MS
      : FIRST_RETRY_MS * 2 ** this.#failures++;
    // A hidden tab waits, or it could take the run from the tab that the player has moved to.
    const retry = () => (document.hidden ? this.#retryLater(Kind, place) : this.reconnect(Kind));
    // Spread out, so that a restarted server does not meet all its players in one instant.
    this.#retry = setTimeout(retry, Math.min(wait, LONGEST_RETRY_MS) * (1 + Math.random() / 2));
  }
}
