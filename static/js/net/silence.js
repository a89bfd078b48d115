/** Notices that the server owes a message, long before a transport gives up on it. */

/** As long as the server waits for a silent player before it pauses their level. */
const PATIENCE_MS = 1000;

export class Silence {
  #playing = false;
  #silent = false;
  /** Runs while a message is owed. */
  #timer = 0;
  #onChange;

  /** @param {(silent: boolean) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @param {import("./protocol.js").ClientMessage} message */
  sent({ type }) {
    if (type !== "input" && !this.#silent) this.#expect(PATIENCE_MS);
  }

  /** @param {import("./protocol.js").ServerMessage} message */
  heard(message) {
    if (message.type === "state") this.#playing = message.phase === "playing";
    if (message.type === "state" && message.phase === "countdown") {
      this.#expect(message.countdown * 1000 + PATIENCE_MS);
    } else if (this.#playing) {
      this.#expect(PATIENCE_MS);
    } else if (message.type !== "frame") {
      clearTimeout(this.#timer);
    }
    this.#set(false);
  }

  /** The connection has ended, which is said in another way. */
  end() {
    this.#playing = false;
    clearTimeout(this.#timer);
    this.#set(false);
  }

  /** @param {number} within Milliseconds. */
  #expect(within) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#set(true), within);
  }

  /** @param {boolean} silent */
  #set(silent) {
    if (silent !== this.#silent) this.#onChange((this.#silent = silent));
  }
}
