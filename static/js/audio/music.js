/** Plays the conductor's beats, and keeps them out of the way of what the player listens for. */

import { Conductor } from "./conductor.js";
import { INSTRUMENTS } from "./instruments.js";

/** @import { Alert } from "../types.js" */
/** @import { Beat } from "./conductor.js" */

/** While the enemy may be creeping up, the band in which footsteps are placed is kept clear. */
const STEP_BAND = { type: /** @type {const} */ ("peaking"), frequency: 1100, Q: 0.7 };
/** @type {Record<Alert, number>} Decibels. */
const STEP_BAND_GAIN = { unaware: -15, searching: -15, locked: -5, stunned: 0, down: 0 };
/** Beats. */
const ECHO = 0.75;
/** Time constants, in seconds. */
const [AT_ONCE, SOON, SLOWLY] = [0.008, 0.05, 0.25];

export class Music {
  /** The player's setting. */
  volume;
  #conductor = new Conductor();
  /** @type {{dry: GainNode, echoing: GainNode, echo: DelayNode} | null} Where notes now go. */
  #desk = null;
  #dippedUntil = 0;
  #context;
  #recorded;
  #band;
  #dip;

  /**
   * @param {AudioNode} output
   * @param {Map<string, AudioBuffer>} recorded Has each instrument, by its name.
   */
  constructor(output, recorded) {
    const { context } = output;
    this.#context = context;
    this.#recorded = recorded;
    this.#band = new BiquadFilterNode(context, { ...STEP_BAND, gain: STEP_BAND_GAIN.unaware });
    this.#dip = new GainNode(context);
    this.volume = new GainNode(context);
    // Not through the mixer's limiter, where a loud bar would turn the footsteps down.
    this.#band.connect(this.#dip).connect(this.volume).connect(output);
  }

  /**
   * Call this on every frame. It has work to do once a beat.
   * @param {import("./score.js").PieceName} piece
   * @param {Alert} alert
   */
  follow(piece, alert) {
    const beat = this.#conductor.next(piece, alert, this.#context.currentTime);
    if (beat) this.#play(beat);
  }

  /**
   * Turns the music down, to let a sound through.
   * @param {number} share Of its strength that is left.
   * @param {number} seconds
   */
  makeWay(share, seconds) {
    const now = this.#context.currentTime;
    if (now + seconds < this.#dippedUntil) return;
    this.#dippedUntil = now + seconds;
    this.#dip.gain.cancelScheduledValues(now).setTargetAtTime(share, now, AT_ONCE);
    this.#dip.gain.setTargetAtTime(1, this.#dippedUntil, SLOWLY);
  }

  stop() {
    this.#clearDesk(this.#context.currentTime);
    this.#conductor.rest();
  }

  /** @param {Beat} beat */
  #play({ time, seconds, mood, afresh, notes }) {
    const context = this.#context;
    if (afresh) this.#clearDesk(time);
    const desk = (this.#desk ??= this.#newDesk(seconds));
    this.#band.gain.setTargetAtTime(STEP_BAND_GAIN[mood], time, SOON);
    for (const { instrument, pitch, at, length, gain } of notes) {
      const voice = INSTRUMENTS[instrument];
      const buffer = this.#recorded.get(instrument);
      const playbackRate = 2 ** ((pitch - voice.pitch) / 12);
      const [start, end] = [time + at * seconds, time + (at + length) * seconds];
      const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
      const envelope = new GainNode(context, { gain });
      envelope.gain.setValueAtTime(gain, end).linearRampToValueAtTime(0, end + voice.release);
      source.connect(envelope).connect(voice.echoes ? desk.echoing : desk.dry);
      source.start(start);
      source.stop(end + voice.release);
    }
  }

  /** @param {number} beat Seconds. */
  #newDesk(beat) {
    const context = this.#context;
    const [dry, echoing] = [new GainNode(context), new GainNode(context)];
    const echo = new DelayNode(context, { delayTime: ECHO * beat });
    const fainter = new GainNode(context, { gain: 0.3 });
    echoing.connect(echo).connect(fainter).connect(echoing);
    echoing.connect(dry).connect(this.#band);
    return { dry, echoing, echo };
  }

  /**
   * Silences all that is ringing, or already on its way.
   * @param {number} time
   */
  #clearDesk(time) {
    if (!this.#desk) return;
    const { dry, echo } = this.#desk;
    this.#desk = null;
    dry.gain.setTargetAtTime(0, time, SOON);
    // A loop of nodes would run for as long as the page, heard or not.
    setTimeout(() => [dry, echo].forEach((node) => node.disconnect()), 2000);
  }
}
