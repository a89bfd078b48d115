/** Turns a recipe into Web Audio nodes, which free themselves when they fall silent. */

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
 */

const SILENT = 0.0005;

/** @type {WeakMap<BaseAudioContext, AudioBuffer>} */
const noises = new WeakMap();

/**
 * @param {Strand[]} recipe
 * @param {AudioNode} output
 * @param {number} pitch Multiplies every frequency.
 */
export function synthesize(recipe, output, pitch) {
  const { context } = output;
  for (const { wave, from, to, seconds, gain, delay = 0, attack = 0.003 } of recipe) {
    const start = context.currentTime + delay;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + attack);
    envelope.gain.exponentialRampToValueAtTime(SILENT, start + seconds);
    envelope.connect(output);

    const { source, shaped } = voice(context, wave);
    shaped.frequency.setValueAtTime(from * pitch, start);
    shaped.frequency.exponentialRampToValueAtTime(to * pitch, start + seconds);
    shaped.connect(envelope);
    source.start(start);
    source.stop(start + seconds);
  }
}

/** The node that makes a strand's sound, and the one whose frequency colours it. */
function voice(/** @type {BaseAudioContext} */ context, /** @type {Strand["wave"]} */ wave) {
  if (wave !== "lowpass" && wave !== "bandpass" && wave !== "highpass") {
    const tone = new OscillatorNode(context, { type: wave });
    return { source: tone, shaped: tone };
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise(context), loop: true });
  const shaped = new BiquadFilterNode(context, { type: wave });
  source.connect(shaped);
  return { source, shaped };
}

/** @param {BaseAudioContext} context */
function noise(context) {
  let buffer = noises.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = buffer.getChannelData(0);
    samples.set(samples.map(() => Math.random() * 2 - 1));
    noises.set(context, buffer);
  }
  return buffer;
}
