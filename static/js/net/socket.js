/** The match over a WebSocket, in the compact protocol. */

import { COMPACT_PROTOCOL, packInputs, unpackFrames } from "./packets.js";
import { Pairing } from "./pairing.js";
import { runToName } from "./protocol.js";

/** @typedef {import("./protocol.js").Transport} Transport */

const PING_MS = 1000;
/** A proxy may hold a socket open and pass nothing, and a dead link does not close one. */
const QUIET_PINGS = 6;

/** @implements {Transport} */
export class SocketTransport {
  name = /** @type {const} */ ("websocket");
  roundTrip = 0;
  delay = 2.5;
  #socket;
  #timer;
  #unanswered = 0;
  #pairing = new Pairing();
  #listening = new AbortController();

  /**
   * @param {import("./protocol.js").PlayConfig} config
   * @param {import("./protocol.js").Listener} listener
   */
  constructor(config, { onMessage, onLost }) {
    const { signal } = this.#listening;
    const url = new URL(config.socket, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    this.#socket = new WebSocket(url);
    this.#socket.binaryType = "arraybuffer";
    const run = runToName(config);
    const hello = () => this.send({ type: "hello", protocol: COMPACT_PROTOCOL, run });
    this.#socket.addEventListener("open", hello, { signal });
    this.#socket.addEventListener("close", onLost, { signal });
    this.#socket.addEventListener("message", ({ data }) => this.#receive(data, onMessage), {
      signal,
    });
    this.#timer = setInterval(() => {
      if (++this.#unanswered > QUIET_PINGS) onLost();
      else this.send({ type: "ping", at: performance.now() });
    }, PING_MS);
  }

  /** @param {import("./protocol.js").ClientMessage} message */
  send(message) {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    for (const due of this.#pairing.add(message)) {
      this.#socket.send(due.type === "input" ? packInputs(due) : JSON.stringify(due));
    }
  }

  close() {
    this.#listening.abort();
    clearInterval(this.#timer);
    this.#socket.close();
  }

  /**
   * @param {string | ArrayBuffer} data
   * @param {import("./protocol.js").Listener["onMessage"]} onMessage
   */
  #receive(data, onMessage) {
    this.#unanswered = 0;
    /** @type {import("./protocol.js").ServerMessage[]} */
    const messages = typeof data === "string" ? JSON.parse(data) : unpackFrames(data);
    for (const message of messages) {
      this.#pairing.notice(message);
      if (message.type === "probe") this.send(message);
      else if (message.type === "pong") this.roundTrip = performance.now() - message.at;
      else if (!this.#listening.signal.aborted) onMessage(message);
    }
  }
}
