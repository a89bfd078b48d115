/**
 * The music, as notes. Both pieces are in C minor, so that memory's motif, which resolves to
 * E flat major, lifts out of them. Pitches are MIDI numbers, and times are in beats.
 */

/** @import { Alert } from "../types.js" */
/** @import { Instrument } from "./instruments.js" */

/**
 * @typedef {{instrument: Instrument, pitch: number, at: number, length: number, gain: number}} Note
 * @typedef {{root: number, voices: number[]}} Chord
 * @typedef {{chord: Chord, tune: number[], bar: number, beat: number}} Moment
 * @typedef {(now: Moment) => Note[]} Layer
 * @typedef {keyof typeof PIECES} PieceName
 */

export const BEATS_IN_BAR = 4;

/** Voiced close together and under the band in which footsteps are placed. */
const CHORDS = {
  Cm: { root: 36, voices: [55, 60, 63] },
  Db: { root: 37, voices: [56, 61, 65] },
  Eb: { root: 39, voices: [55, 58, 63] },
  Fm: { root: 41, voices: [56, 60, 65] },
  G: { root: 43, voices: [55, 59, 62] },
  Gsus: { root: 43, voices: [55, 60, 62] },
  Ab: { root: 44, voices: [56, 60, 63] },
  Bb: { root: 46, voices: [53, 58, 62] },
  Bbm: { root: 46, voices: [53, 58, 61] },
};

/** In a tune: hold the note before, and be silent. */
const [_, O] = [-1, 0];

/**
 * @type {(instrument: Instrument, pitch: number, at: number, length: number,
 *   gain?: number) => Note}
 */
const note = (instrument, pitch, at, length, gain = 1) => ({ instrument, pitch, at, length, gain });

/** @type {(instrument: Instrument, gains: number[]) => Layer} A bar's sixteenths. */
const drum = (instrument, gains) => ({ beat }) =>
  gains
    .slice(beat * 4, beat * 4 + 4)
    .flatMap((gain, step) => (gain ? [note(instrument, 60, step / 4, 1, gain)] : []));

/** @type {(instrument: Instrument, shift: number, gain: number) => Layer} */
const melody = (instrument, shift, gain) => ({ tune, beat }) =>
  [beat * 2, beat * 2 + 1].flatMap((eighth) => {
    if (tune[eighth] <= O) return [];
    const next = [...tune, O].findIndex((pitch, at) => at > eighth && pitch !== _);
    return [note(instrument, tune[eighth] + shift, (eighth % 2) / 2, (next - eighth) / 2, gain)];
  });

/** @satisfies {Record<string, Layer>} */
const LAYERS = {
  pad: ({ chord, beat }) => (beat ? [] : chord.voices.map((pitch) => note("pad", pitch, 0, 4))),
  drone: ({ chord, beat }) => (beat ? [] : [note("drone", chord.root, 0, 4)]),
  hummed: melody("keys", -12, 0.9),
  sung: melody("lead", 0, 1),
  doubled: melody("lead", -12, 0.8),
  ripple: ({ chord, beat }) =>
    [0, 1].map((half) => {
      const voice = [0, 1, 2, 0, 1, 2, 1, 2][beat * 2 + half];
      return note("keys", chord.voices[voice], half / 2, 1, voice ? 0.6 : 0.9);
    }),
  // Three, three and two eighths to the bar: a pulse that no runner's even steps can be taken for.
  stalk: ({ chord, beat }) =>
    beat === 2 ? [] : [note("bass", chord.root, beat === 1 ? 0.5 : 0, 0.9, beat ? 0.6 : 0.8)],
  drive: ({ chord, beat }) => [
    note("bass", chord.root, 0, 0.4),
    note("bass", chord.root + (beat % 2) * 12, 0.5, 0.22, 0.8),
    note("bass", chord.root, 0.75, 0.2, 0.7),
  ],
  toll: ({ chord, bar, beat }) => (beat || bar % 2 ? [] : [note("toll", chord.root + 12, 0, 6)]),
  glints: ({ chord, beat }) =>
    chord.voices.map((pitch, at) => note("keys", pitch + 12 * (1 + (beat % 2)), at / 3, 1, 0.8)),
  tick: drum("hat", [0, 0, 0.5, 0, 0, 0, 0.5, 0, 0, 0, 0.5, 0, 0, 0, 0.5, 0.3]),
  hats: drum("hat", [0.6, 0, 1, 0.4, 0.6, 0, 1, 0.4, 0.6, 0, 1, 0.4, 0.6, 0.4, 1, 0.4]),
  kick: drum("kick", [1, 0, 0, 0, 0, 0, 0.8, 0, 1, 0, 0, 0.6, 0, 0, 0, 0]),
  march: drum("kick", [1, 0, 0, 0, 0.9, 0, 0, 0, 1, 0, 0, 0, 0.9, 0, 0, 0.6]),
  snare: (now) => {
    const fill = now.bar % 4 === 3 ? [1, 0.4, 0.6, 0.8] : [1, 0, 0, 0];
    return drum("snare", [0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, ...fill])(now);
  },
};

/**
 * @typedef {object} Piece
 * @property {number} tempo Beats a minute.
 * @property {[keyof typeof CHORDS, number[]][]} bars Each has a chord, and eight eighths of tune.
 * @property {Record<Alert, (keyof typeof LAYERS)[]>} layers
 */

/** @satisfies {Record<string, Piece>} */
export const PIECES = {
  hunt: {
    tempo: 104,
    bars: [
      ["Cm", [67, _, _, 72, _, _, 75, 74]],
      ["Ab", [72, _, _, _, _, _, O, O]],
      ["Eb", [67, _, _, 70, _, _, 75, 77]],
      ["Bb", [74, _, _, _, _, _, O, O]],
      ["Fm", [68, _, _, 72, _, _, 77, 75]],
      ["Ab", [72, _, _, 75, _, _, 72, _]],
      ["Gsus", [74, _, _, 72, _, _, 67, _]],
      ["G", [71, _, _, _, _, _, O, O]],
      ["Ab", [75, _, _, _, 72, _, 75, _]],
      ["Bb", [77, _, _, _, 74, _, 70, _]],
      ["Cm", [79, _, _, 77, 75, _, 74, _]],
      ["Cm", [72, _, _, _, _, _, O, O]],
      ["Fm", [77, _, _, _, 72, _, 68, _]],
      ["Ab", [75, _, _, _, 72, _, 68, _]],
      ["Gsus", [67, _, _, 72, _, _, 74, _]],
      ["G", [74, _, _, 71, _, _, O, O]],
    ],
    layers: {
      unaware: ["pad", "drone", "hummed"],
      searching: ["pad", "stalk", "ripple", "tick"],
      locked: ["pad", "drive", "sung", "kick", "snare", "hats"],
      stunned: ["pad", "drone", "glints"],
      down: ["pad", "ripple"],
    },
  },
  // The same opening, faster, and bent by a flattened second.
  showdown: {
    tempo: 126,
    bars: [
      ["Cm", [67, _, _, 72, _, _, 75, _]],
      ["Db", [73, _, _, _, _, _, 72, 73]],
      ["Cm", [72, _, _, 67, _, _, 75, _]],
      ["Bbm", [77, _, _, 73, _, _, 70, _]],
      ["Ab", [68, _, _, 72, _, _, 75, _]],
      ["Db", [77, _, _, 80, _, _, 77, _]],
      ["Gsus", [79, _, _, 74, _, _, 72, _]],
      ["G", [71, _, _, _, 74, _, O, O]],
      ["Fm", [77, _, 77, _, 80, _, 77, _]],
      ["Cm", [75, _, 75, _, 79, _, 75, _]],
      ["Db", [73, _, 73, _, 77, _, 73, _]],
      ["Cm", [72, _, _, _, _, _, O, O]],
      ["Ab", [72, _, _, 75, _, _, 80, _]],
      ["Db", [80, _, _, 77, _, _, 73, _]],
      ["Gsus", [74, _, _, 72, _, _, 74, _]],
      ["G", [79, _, _, _, 71, _, O, O]],
    ],
    layers: {
      unaware: ["pad", "stalk", "toll", "hummed"],
      searching: ["pad", "stalk", "toll", "ripple", "tick"],
      locked: ["pad", "drive", "toll", "sung", "doubled", "march", "snare", "hats"],
      stunned: ["pad", "drone", "glints"],
      down: ["pad", "toll", "ripple"],
    },
  },
};

/**
 * What begins during one beat.
 * @param {PieceName} name
 * @param {number} count Beats since the piece began.
 * @param {Alert} mood
 * @param {boolean} afresh Whether nothing is ringing, so that the bar's long notes must be struck.
 * @returns {Note[]}
 */
export function notesOf(name, count, mood, afresh) {
  const { bars, layers } = /** @type {Piece} */ (PIECES[name]);
  const [bar, beat] = [Math.floor(count / BEATS_IN_BAR) % bars.length, count % BEATS_IN_BAR];
  const [chord, tune] = bars[bar];
  const now = { chord: CHORDS[mood === "stunned" ? "Eb" : chord], tune, bar, beat };
  return layers[mood].flatMap((layer) => {
    if (!afresh || (layer !== "pad" && layer !== "drone")) return LAYERS[layer](now);
    const length = BEATS_IN_BAR - beat;
    return LAYERS[layer]({ ...now, beat: 0 }).map((each) => ({ ...each, length }));
  });
}
