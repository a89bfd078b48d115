/** One attempt at a level, which can be looked at from any moment. */

import { applyFrame } from "../net/protocol.js";
import { blendBody, blendBullets } from "../play/blend.js";

/** @import { EventView, MindView, Snapshot } from "../types.js" */

/** @typedef {Snapshot & {mind?: MindView}} Still */
/** @typedef {import("../net/protocol.js").Frame & {mind?: Partial<MindView>}} StoredFrame */

/** The enemy holds a sound for a few ticks only, which is too brief to watch. */
const ECHO_TICKS = 24;

/** A replay that cannot be had, with a sentence that says why. */
export class ReplayError extends Error {
  /**
   * @param {string} message
   * @param {boolean} passing Whether it is worth trying again.
   */
  constructor(message, passing) {
    super(message);
    this.passing = passing;
  }
}

/** @type {(url: string, aimSteps: number) => Promise<Recording>} */
export async function fetchRecording(url, aimSteps) {
  const response = await fetch(url).catch(() => null);
  const body = await response?.json().catch(() => null);
  if (response?.ok && body) return new Recording(body.frames, aimSteps);
  if (response?.status === 404) {
    throw new ReplayError("This replay has been erased, or is no longer public.", false);
  }
  const message = body?.message ?? "The replay could not be fetched. Check your connection.";
  throw new ReplayError(message, response?.status !== 410);
}

export class Recording {
  /** @type {Still[]} */
  #stills = [];

  /**
   * @param {StoredFrame[]} frames One for each tick from 0.
   * @param {number} aimSteps
   */
  constructor(frames, aimSteps) {
    this.aimSteps = aimSteps;
    for (const frame of frames) {
      const before = this.#stills.at(-1) ?? null;
      const mind = (before?.mind || frame.mind) && { ...before?.mind, ...frame.mind };
      this.#stills.push({ ...applyFrame(before, frame), mind: /** @type {MindView} */ (mind) });
    }
    this.lastTick = frames.length - 1;
  }

  /**
   * What happened after one moment, up to and including another.
   * @type {(after: number, until: number) => (EventView & {tick: number})[]}
   */
  events(after, until) {
    const stills = this.#stills.slice(Math.max(Math.floor(after) + 1, 0), Math.floor(until) + 1);
    return stills.flatMap(({ events, tick }) => events.map((event) => ({ ...event, tick })));
  }

  /**
   * @param {number} tick With a fraction.
   * @returns {Still}
   */
  at(tick) {
    const index = Math.min(Math.floor(tick), this.lastTick);
    const from = this.#stills[index];
    const to = this.#stills[index + 1] ?? from;
    const share = tick % 1;
    const { aimSteps } = this;
    return {
      ...from,
      bullets: blendBullets(from.bullets, to.bullets, share),
      me: blendBody(from.me, to.me, share, aimSteps),
      enemy: from.enemy && blendBody(from.enemy, to.enemy, share, aimSteps),
      mind: from.mind && {
        ...from.mind,
        enemy: from.mind.enemy && blendBody(from.mind.enemy, to.mind?.enemy, share, aimSteps),
        heard: this.#echoes(index),
      },
    };
  }

  /** @param {number} index */
  #echoes(index) {
    const lately = this.#stills.slice(Math.max(index - ECHO_TICKS, 0), index + 1);
    const points = lately.flatMap(({ mind }) => mind?.heard ?? []);
    return [...new Map(points.map((point) => [point.join(), point])).values()];
  }
}
