/** Every device together, as one command a tick. */

import { radians } from "../geometry.js";
import { deviceInUse } from "./device.js";
import { Pad } from "./gamepad.js";
import { Keyboard } from "./keyboard.js";
import { StickAim } from "./stick-aim.js";
import { Switches } from "./switches.js";
import { Touch } from "./touch.js";

/** @import { Spot } from "../geometry.js" */
/** @typedef {import("../settings/bindings.js").Action} Action */

/** Keeps a quiet walk under QUIET_SPEED once it has been rounded for sending. */
const QUIET_MARGIN = 0.97;

export class Controls {
  #switches = new Switches();
  #keyboard;
  #touch;
  #pad;
  #stickAim;
  #arena;
  #stickWasTilted = false;

  /**
   * @param {import("../types.js").ClientData} arena
   * @param {object} options
   * @param {() => boolean} options.live
   * @param {() => void} options.onPause
   * @param {{move: HTMLElement, aim: HTMLElement}} options.sticks
   */
  constructor(arena, { live, onPause, sticks }) {
    const wiring = { switches: this.#switches, live, onPause };
    this.#arena = arena;
    this.#keyboard = new Keyboard(wiring);
    this.#touch = new Touch(wiring, sticks);
    this.#pad = new Pad(wiring);
    this.#stickAim = new StickAim(arena.rules.THROW_RANGE);
  }

  poll() {
    this.#pad.poll();
  }

  /** Whether something was pressed, released or set moving since the last read. */
  get changed() {
    const { x, y } = this.#sticks.move;
    return this.#switches.changed || Boolean(x || y) !== this.#stickWasTilted;
  }

  /** The mouse's place in the window, or null while the player aims with a stick. */
  get cursor() {
    return deviceInUse() === "keyboard" ? this.#keyboard.cursor : null;
  }

  /**
   * Where a stick points in the world.
   * @param {Spot} player
   * @param {Spot | null} enemy
   */
  stickTarget(player, enemy) {
    return this.#stickAim.target(this.#sticks, player, enemy, performance.now());
  }

  /**
   * One tick's movement and buttons. It uses up any taps made since the last.
   * @returns {Omit<import("../types.js").Command, "aim" | "reach">}
   */
  read() {
    const { rules, buttons } = this.#arena;
    const down = this.#switches.read();
    const stick = this.#sticks.move;
    this.#stickWasTilted = Boolean(stick.x || stick.y);
    const x = stick.x + Number(down.has("right")) - Number(down.has("left"));
    const y = stick.y + Number(down.has("down")) - Number(down.has("up"));
    const pace = down.has("sneak") ? (QUIET_MARGIN * rules.QUIET_SPEED) / rules.RUN_SPEED : 1;
    const scale = (rules.MOVE_MAX * pace) / Math.max(Math.hypot(x, y), 1);
    const held = Object.entries(buttons).filter(([name]) =>
      down.has(/** @type {Action} */ (name.toLowerCase())),
    );
    return {
      moveX: Math.round(x * scale),
      moveY: Math.round(y * scale),
      buttons: held.reduce((bits, [, bit]) => bits | bit, 0),
    };
  }

  /**
   * Point the stick's aim the way that a level starts the player.
   * @param {number} aim
   */
  face(aim) {
    this.#stickAim.face(radians(aim, this.#arena.rules));
  }

  /** After a menu or a countdown, what is still held counts and what was tapped does not. */
  forgetTaps() {
    this.#switches.forgetTaps();
  }

  get #sticks() {
    return deviceInUse() === "touch" ? this.#touch : this.#pad;
  }
}
