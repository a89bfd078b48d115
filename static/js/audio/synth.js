/** Records a recipe once. Building its nodes for each shot would cost a fight its frames. */

/**
 * One strand of a sound: a tone, or noise through a filter, that glides and dies away.
 * @typedef {object} Strand
 * @property {OscillatorType | "lowpass" | "bandpass" | "highpass"} wave
 * @property {number} from Hertz.
 * @property {number} to Hertz.
 * @property {number} seconds
 * @property {number} gain
 * @property {number} [delay]
 * @property {number} [attack] Seconds to full strength.
 * @property {number} [hold] Seconds that it then keeps it.
 * @property {[from: number, to: number]} [cutoff] Hertz above which it is dulled.
 */

const SILENT = 0.0005;
const SAMPLE_RATE = 32000;

/** @type {AudioBuffer | undefined} */
let hiss;

/**
 * @param {Strand[]} recipe
 * @returns {Promise<AudioBuffer>}
 */
export function synthesize(recipe) {
  const length = Math.max(...recipe.map(({ seconds, delay = 0 }) => delay + seconds));
  const context = new OfflineAudioContext(1, Math.ceil(length * SAMPLE_RATE), SAMPLE_RATE);
  for (const strand of recipe) {
    const { wave, from, to, seconds, gain, cutoff } = strand;
    const { delay: start = 0, attack = 0.003, hold = 0 } = strand;
    /** @type {(hertz: AudioParam, first: number, last: number) => void} */
    const glide = (hertz, first, last) => {
      hertz.setValueAtTime(first, start).exponentialRampToValueAtTime(last, start + seconds);
    };
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + attack);
    envelope.gain.linearRampToValueAtTime(gain, start + attack + hold);
    envelope.gain.exponentialRampToValueAtTime(SILENT, start + seconds);
    envelope.connect(context.destination);

    const { source, shaped } = voice(context, wave);
    glide(shaped.frequency, from, to);
    const dull = cutoff && new BiquadFilterNode(context);
    if (dull) glide(dull.frequency, ...cutoff);
    (dull ? shaped.connect(dull) : shaped).connect(envelope);
    source.start(start);
    source.stop(start + seconds);
  }
  return context.startRendering();
}

/** The node that makes a strand's sound, and the one whose frequency colours it. */
function voice(/** @type {BaseAudioContext} */ context, /** @type {Strand["wave"]} */ wave) {
  if (wave !== "lowpass" && wave !== "bandpass" && wave !== "highpass") {
    const tone = new OscillatorNode(context, { type: wave });
    return { source: tone, shaped: tone };
  }
  const source = new AudioBufferSourceNode(context, { buffer: (hiss ??= noise()), loop: true });
  const shaped = new BiquadFilterNode(context, { type: wave });
  source.connect(shaped);
  return { source, shaped };
}

function noise() {
  const buffer = new AudioBuffer({ length: SAMPLE_RATE, sampleRate: SAMPLE_RATE });
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  return buffer;
}
