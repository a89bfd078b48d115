/** The speakers, and the channels that place each sound between them. */

/** @typedef {{gain: number, pan: number, brightness: number, pitch: number}} Placement */

export class Mixer {
  context = new AudioContext({ latencyHint: "interactive" });
  master = new GainNode(this.context);
  /** With room for a blast and a bar of music at once. */
  output = new GainNode(this.context, { gain: 0.8 });
  /** @type {Channel[]} Kept and used again, since making nodes is slow. */
  #channels = [];

  constructor() {
    const limiter = new DynamicsCompressorNode(this.context, { threshold: -14 });
    this.master.connect(limiter).connect(this.output).connect(this.context.destination);
  }

  /** @type {(buffer: AudioBuffer, placement: Placement) => void} */
  play(buffer, { gain, pan, brightness, pitch }) {
    const { context } = this;
    const now = context.currentTime;
    let channel = this.#channels.find(({ freeAt }) => freeAt < now);
    if (!channel) this.#channels.push((channel = new Channel(this.master)));
    channel.freeAt = now + buffer.duration / pitch;
    channel.volume.gain.value = gain;
    channel.tone.frequency.value = (context.sampleRate / 2.5) * brightness;
    channel.balance.pan.value = pan;
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: pitch });
    source.connect(channel.volume);
    source.start();
  }
}

class Channel {
  freeAt = 0;

  /** @param {AudioNode} output */
  constructor(output) {
    this.volume = new GainNode(output.context);
    this.tone = new BiquadFilterNode(output.context);
    this.balance = new StereoPannerNode(output.context);
    this.volume.connect(this.tone).connect(this.balance).connect(output);
  }
}
