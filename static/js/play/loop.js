/** The two rhythms of play: an input for each tick, and a picture for each frame. */

import { InputClock } from "./input-clock.js";

/**
 * @typedef {object} Parts
 * @property {import("../types.js").ClientData} arena
 * @property {import("../render/stage.js").Stage} stage
 * @property {import("../audio/sound.js").Sound} sound
 * @property {import("../hud/hud.js").Hud} hud
 * @property {import("../input/controls.js").Controls} controls
 * @property {import("../net/connection.js").Connection} connection
 */

/** Inputs have a timer of their own, so that slow frames do not send them in bursts. */
const INPUT_TIMER_MS = 8;
/** With this many inputs unanswered the link is down, and walking on would only be undone. */
const MAX_LEAD = 45;
/** Once the picture has settled under a menu it is seldom redrawn, to spare the battery. */
const SETTLE_MS = 2000;
const SETTLED_FRAME_MS = 250;

export class Loop {
  /** @type {import("./live-level.js").LiveLevel | null} */
  level = null;
  /** @type {{x: number, y: number} | null} The mouse in the world, as last drawn. */
  cursor = null;
  /** @type {InputClock | null} Runs while the level does. */
  #clock = null;
  #aiming = false;
  #settledAt = Infinity;
  #ack = 0;
  #timer = 0;
  #lastFrame = performance.now();
  #parts;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    requestAnimationFrame((now) => this.#frame(now));
  }

  /** @param {"full" | "aim" | "none"} control How much of it the player has. */
  setControl(control) {
    const { TICK_RATE } = this.#parts.arena.rules;
    this.#aiming = control !== "none";
    this.#settledAt = this.#aiming ? Infinity : performance.now() + SETTLE_MS;
    this.#clock = control === "full" ? new InputClock(TICK_RATE, performance.now()) : null;
    clearInterval(this.#timer);
    if (this.#clock) this.#timer = setInterval(() => this.#sendInputs(), INPUT_TIMER_MS);
  }

  /** @param {import("../net/protocol.js").Frame} frame */
  receive(frame) {
    this.#ack = frame.ack ?? this.#ack;
    if (this.#clock) this.#clock.backlog = frame.backlog ?? 0;
    this.level?.receive(frame, this.#ack);
  }

  #sendInputs() {
    const { controls, connection } = this.#parts;
    controls.poll();
    const { level } = this;
    const now = performance.now();
    while (level && level.lead < MAX_LEAD && this.#clock?.take(now, controls.changed)) {
      const command = level.command(controls.read(), this.#target(level));
      level.predict(connection.sendInput(command, Math.round(level.picture.tick)), command);
    }
  }

  /** @param {number} now */
  #frame(now) {
    requestAnimationFrame((next) => this.#frame(next));
    const { stage, sound, hud, controls, connection } = this.#parts;
    const elapsed = Math.max(now - this.#lastFrame, 0);
    this.#sendInputs();
    const { level } = this;
    const settled = level ? now > this.#settledAt : !stage.drifts;
    if (settled && elapsed < SETTLED_FRAME_MS) return;
    this.#lastFrame = now;
    if (!level) return stage.draw(null, elapsed / 1000);
    const untilTick = this.#clock ? this.#clock.due - now : 0;
    const delay = this.#clock ? connection.transport.delay : 0;
    const target = this.#aiming ? this.#target(level) : null;
    const picture = level.advance({ elapsed, untilTick, delay }, target);
    this.cursor = controls.cursor && target;
    stage.draw({ ...picture, cursor: this.#aiming ? controls.cursor : null }, elapsed / 1000);
    sound.play(picture);
    const enemyAt = picture.enemy && stage.toScreen(picture.enemy.x, picture.enemy.y);
    const playing = Boolean(this.#clock);
    hud.update(picture, { elapsed, playing, link: connection.transport, enemyAt });
  }

  /**
   * Worked out afresh each time, since the camera moves the world under a still mouse.
   * @param {import("./live-level.js").LiveLevel} level
   */
  #target({ picture }) {
    const { controls, stage } = this.#parts;
    const { cursor } = controls;
    return cursor
      ? stage.toWorld(cursor.x, cursor.y)
      : controls.stickTarget(picture.me, picture.enemy);
  }
}
