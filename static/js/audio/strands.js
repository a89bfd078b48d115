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
