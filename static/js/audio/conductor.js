/** Decides when each beat falls and in what mood, a little ahead of the speakers. */

import { BEATS_IN_BAR, notesOf, PIECES } from "./score.js";

/** @import { Alert } from "../types.js" */

/** Seconds. Longer than a slow frame, and short enough that a mood arrives with its cause. */
const LOOKAHEAD = 0.2;
const LEAD_IN = 0.05;
const PHRASE = 4 * BEATS_IN_BAR;
/** A more urgent mood enters on the next beat. A calmer one waits for a bar line. */
const URGENCY = { unaware: 0, searching: 1, locked: 2, down: 3, stunned: 4 };

/**
 * @typedef {object} Beat
 * @property {number} time When it falls.
 * @property {number} seconds How long it lasts.
 * @property {Alert} mood
 * @property {boolean} afresh Whether what was ringing must stop, since the harmony has jumped.
 * @property {import("./score.js").Note[]} notes
 */

export class Conductor {
  /** Beats played. It carries on from level to level, or only the opening would ever be heard. */
  #count = 0;
  #due = 0;
  /** @type {Alert | null} Null while nothing is playing. */
  #mood = null;
  /** For how many beats the enemy has been calmer than the music. */
  #calmFor = 0;

  /** The next beat will be the first of a phrase. */
  rest() {
    this.#mood = null;
    this.#count = Math.ceil(this.#count / PHRASE) * PHRASE;
  }

  /**
   * @param {import("./score.js").PieceName} piece
   * @param {Alert} alert
   * @param {number} now Seconds, by the speakers' clock.
   * @returns {Beat | null} The next beat, once it is near.
   */
  next(piece, alert, now) {
    const before = this.#mood;
    if (!before) this.#due = now + LEAD_IN;
    if (this.#due > now + LOOKAHEAD) return null;
    const seconds = 60 / PIECES[piece].tempo;
    // Beats that a stalled page missed are left out, so that the pulse keeps its place.
    const missed = Math.max(Math.ceil((now - this.#due) / seconds), 0);
    const count = this.#count + missed;
    const time = this.#due + missed * seconds;
    [this.#count, this.#due] = [count + 1, time + seconds];

    const mood = (this.#mood = this.#moodAt(count, alert));
    const afresh = !before || missed > 0 || (mood === "stunned") !== (before === "stunned");
    return { time, seconds, mood, afresh, notes: notesOf(piece, count, mood, afresh) };
  }

  /** @type {(count: number, alert: Alert) => Alert} */
  #moodAt(count, alert) {
    const mood = this.#mood;
    const over = mood === "stunned" || mood === "down";
    this.#calmFor = mood && !over && URGENCY[alert] < URGENCY[mood] ? this.#calmFor + 1 : 0;
    // An enemy that ducks behind a pillar for a moment must not stop the drums.
    const lingers = this.#calmFor > 0 && (this.#calmFor < 3 || count % BEATS_IN_BAR > 0);
    return mood && lingers ? mood : alert;
  }
}
