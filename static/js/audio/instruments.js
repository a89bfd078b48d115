/** The music's instruments. Each is recorded on one note, and sped up or slowed for others. */

import { hertzOf, partials, saws, strand } from "./strands.js";

/** @import { Strand } from "./synth.js" */

/**
 * @typedef {object} Voice
 * @property {number} pitch The MIDI note that is recorded.
 * @property {number} release Seconds in which a note dies away once it is let go.
 * @property {boolean} [echoes]
 * @property {Strand[]} recipe
 */

/** @satisfies {Record<string, Voice>} */
const VOICES = {
  pad: {
    pitch: 60,
    release: 0.5,
    recipe: saws(60, { seconds: 4.6, gain: 0.035, attack: 0.35, hold: 3.4, cutoff: [520, 330] }),
  },
  drone: {
    pitch: 41,
    release: 0.4,
    recipe: partials(41, [[1, 0.07, 4.6], [2, 0.04, 4.6]], { attack: 0.2, hold: 3.2 }),
  },
  keys: {
    pitch: 60,
    release: 0.5,
    echoes: true,
    recipe: partials(60, [[1, 0.2, 2.2], [2, 0.035, 0.9], [14, 0.006, 0.25]]),
  },
  bass: {
    pitch: 41,
    release: 0.07,
    recipe: [
      {
        ...strand("sawtooth", hertzOf(41), hertzOf(41), 1.2, 0.16, 0, 0.012),
        hold: 0.2,
        cutoff: [520, 90],
      },
      ...partials(41, [[1, 0.1, 1.2]], { hold: 0.2 }),
    ],
  },
  lead: {
    pitch: 72,
    release: 0.14,
    echoes: true,
    recipe: saws(72, { seconds: 3.2, gain: 0.075, attack: 0.02, hold: 1, cutoff: [2600, 500] }),
  },
  toll: {
    pitch: 53,
    release: 0.8,
    recipe: partials(53, [[0.5, 0.08, 4], [1, 0.16, 4], [2, 0.06, 2.5], [3.01, 0.02, 1]]),
  },
  kick: { pitch: 60, release: 0.05, recipe: [strand("sine", 150, 30, 0.36, 0.55)] },
  snare: {
    pitch: 60,
    release: 0.05,
    recipe: [strand("highpass", 3200, 4800, 0.24, 0.2), strand("triangle", 262, 170, 0.16, 0.22)],
  },
  hat: { pitch: 60, release: 0.05, recipe: [strand("highpass", 8000, 9500, 0.08, 0.1)] },
};

/** @typedef {keyof typeof VOICES} Instrument */

/** @type {Record<Instrument, Voice>} */
export const INSTRUMENTS = VOICES;
