/** Sending two inputs in one message, for as long as the player could not tell. */

/** @typedef {import("./protocol.js").ClientMessage} ClientMessage */

const BUTTONS = 3;

/**
 * The player's own movement is predicted, so with nothing else in sight and no button down, an
 * input can wait one tick for the next. The picture runs further behind the server than that.
 */
export class Pairing {
  /** @type {Extract<ClientMessage, {type: "input"}> | null} */
  #held = null;
  #inSight = { enemy: false, bullets: false, devices: false, laser: false };

  /** @param {import("./protocol.js").ServerMessage} message */
  notice(message) {
    if (message.type === "state") this.#held = null;
    if (message.type !== "frame") return;
    const { enemy, bullets, devices, laser } = message;
    if (enemy !== undefined) this.#inSight.enemy = enemy !== null;
    if (laser !== undefined) this.#inSight.laser = laser !== null;
    if (bullets) this.#inSight.bullets = bullets.length > 0;
    if (devices) this.#inSight.devices = devices.length > 0;
  }

  /**
   * @param {ClientMessage} message
   * @returns {ClientMessage[]} What to send now.
   */
  add(message) {
    const held = this.#held;
    this.#held = null;
    if (message.type !== "input") return held ? [held, message] : [message];
    if (held) return [{ ...held, inputs: [...held.inputs, ...message.inputs] }];
    if (message.inputs[0][BUTTONS] || Object.values(this.#inSight).includes(true)) return [message];
    this.#held = message;
    return [];
  }
}
