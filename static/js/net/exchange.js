/** The match over short HTTP exchanges, for when a WebSocket cannot open. */

import { runToName } from "./protocol.js";

/** @typedef {import("./protocol.js").Transport} Transport */
/** @typedef {import("./protocol.js").ClientMessage} ClientMessage */
/** @typedef {{epoch: number | null, messages: import("./protocol.js").ServerMessage[]}} Reply */

const LIVE_MS = 100;
const IDLE_MS = 1000;
const TIMEOUT_MS = 8000;
const RETRY_MS = 250;
const TRIES = 3;
/** With room to spare under the server's limits on a message and on an exchange. */
const MAX_INPUTS = 30;
const MAX_MESSAGES = 3;

/** @implements {Transport} */
export class HttpTransport {
  name = /** @type {const} */ ("http");
  roundTrip = 0;
  delay = 4.5;
  /** @type {ClientMessage[]} */
  #outbox;
  #config;
  #closed = false;
  #live = false;
  #wake = () => {};

  /**
   * @param {import("./protocol.js").PlayConfig} config
   * @param {import("./protocol.js").Listener} listener
   */
  constructor(config, listener) {
    this.#config = config;
    this.#outbox = [{ type: "hello", protocol: config.protocol, run: runToName(config) }];
    void this.#run(listener);
  }

  /** @param {ClientMessage} message */
  send(message) {
    const last = this.#outbox.at(-1);
    if (message.type === "input" && last?.type === "input" && last.inputs.length < MAX_INPUTS) {
      last.inputs.push(...message.inputs);
    } else {
      this.#outbox.push(message);
    }
    if (message.type !== "input") this.#wake();
  }

  close() {
    this.#closed = true;
    this.#wake();
  }

  /** @param {import("./protocol.js").Listener} listener */
  async #run({ onMessage, onLost }) {
    const run = runToName(this.#config);
    let epoch = null;
    for (let exchange = 1; !this.#closed; exchange++) {
      const began = performance.now();
      const messages = this.#outbox.splice(0, MAX_MESSAGES);
      const reply = await this.#post(JSON.stringify({ epoch, exchange, messages, run }));
      if (this.#closed) return;
      if (!reply) return onLost();
      this.roundTrip = performance.now() - began;
      epoch = reply.epoch;
      for (const message of reply.messages) {
        if (message.type === "state") this.#live = ["countdown", "playing"].includes(message.phase);
        if (!this.#closed) onMessage(message);
      }
      if (this.#outbox.every(({ type }) => type === "input")) {
        await this.#rest((this.#live ? LIVE_MS : IDLE_MS) - this.roundTrip);
      }
    }
  }

  /**
   * The server applies an exchange once however often it arrives, so a retry is safe.
   * @param {string} body
   * @returns {Promise<Reply | null>}
   */
  async #post(body) {
    for (let tries = 0; tries < TRIES && !this.#closed; tries++) {
      const reply = await fetch(this.#config.exchange, {
        method: "POST",
        headers: { "Content-Type": "application/json", "X-CSRFToken": this.#config.csrf },
        body,
        signal: AbortSignal.timeout(TIMEOUT_MS),
      })
        .then((response) => (response.status === 403 ? refusal(response) : response.json()))
        .catch(() => null);
      if (Array.isArray(reply?.messages)) return reply;
      await this.#rest(RETRY_MS);
    }
    return null;
  }

  /** @param {number} duration */
  #rest(duration) {
    return new Promise((resolve) => {
      this.#wake = () => resolve(undefined);
      setTimeout(resolve, duration);
    });
  }
}

/**
 * Django answers a stale CSRF token with a page, and no retry would mend that.
 * @param {Response} response
 * @returns {Promise<Reply>}
 */
function refusal(response) {
  const message = "This page is out of date. Reload it to carry on.";
  return response.json().catch(() => ({
    epoch: null,
    messages: [{ type: "closed", reason: "protocol", message, retry: false }],
  }));
}
