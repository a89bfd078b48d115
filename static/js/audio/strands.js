/** Short ways to write the strands that a sound is made of. */

/** @import { Strand } from "./synth.js" */

/**
 * @type {(wave: Strand["wave"], from: number, to: number, seconds: number, gain: number,
 *   delay?: number, attack?: number) => Strand}
 */
export const strand = (wave, from, to, seconds, gain, delay, attack) => (
  { wave, from, to, seconds, gain, delay, attack }
);

/**
 * @type {(wave: Strand["wave"], hertz: number[], gap: number, ring: number,
 *   gain: number) => Strand[]}
 */
export const notes = (wave, hertz, gap, ring, gain) => (
  hertz.map((note, i) => strand(wave, note, note, ring, gain, i * gap, 0.008))
);

/** @type {(hertz: number, delay?: number) => Strand} */
export const click = (hertz, delay) => strand("bandpass", hertz, hertz * 0.6, 0.06, 0.7, delay);

/** @param {number} pitch A MIDI note. */
export const hertzOf = (pitch) => 440 * 2 ** ((pitch - 69) / 12);

/**
 * Two saws a little out of tune with each other, which beat slowly.
 * @type {(pitch: number, shape: Omit<Strand, "wave" | "from" | "to">) => Strand[]}
 */
export const saws = (pitch, shape) => [-0.06, 0.06].map((off) => {
  const hertz = hertzOf(pitch + off);
  return { wave: "sawtooth", from: hertz, to: hertz, ...shape };
});

/**
 * Sines, each given as a multiple of the note's frequency, a gain and a length.
 * @type {(pitch: number, sines: number[][], shape?: Partial<Strand>) => Strand[]}
 */
export const partials = (pitch, sines, shape) => sines.map(([times, gain, seconds]) => {
  const hertz = hertzOf(pitch) * times;
  return { ...strand("sine", hertz, hertz, seconds, gain, 0, 0.008), ...shape };
});
