/** Plays what the player hears, from where it happened. */

import { get, subscribe } from "../settings/store.js";
import { CUES, recipeFor } from "./recipes.js";
import { synthesize } from "./synth.js";

/** @import { ClientData, EventView } from "../types.js" */

/** Input that lets a page start or resume its sound. */
const GESTURES = ["keydown", "pointerdown", "pointerup", "touchend"];
/** Pixels at which a sound has lost half its strength. */
const HALF_STRENGTH = 420;
/** Sounds that carry news rather than a place. */
const EVERYWHERE = new Set(["read", "misread", "seen_through", "jam", "phase", "task", "hit"]);
/** The player's own feet must not drown the enemy's. */
const OWN_STEPS = 0.16;
/** A frame this long after the last holds a backlog, which is dropped rather than played. */
const STALL_MS = 700;

export class Sound {
  /** @type {{context: AudioContext, master: GainNode} | null} */
  #output = null;
  #lastFrame = Infinity;

  /** @param {ClientData} arena */
  constructor(arena) {
    this.arena = arena;
    for (const gesture of GESTURES) {
      addEventListener(gesture, () => this.#wake(), { capture: true });
    }
    subscribe(() => this.#setVolume());
  }

  /**
   * Call this for every frame drawn, with or without events.
   * @param {{me: {x: number, y: number}, events: EventView[]}} frame
   */
  play({ me, events }) {
    const now = performance.now();
    const stalled = now - this.#lastFrame > STALL_MS;
    this.#lastFrame = now;
    if (stalled) return;
    // A shotgun's pellets land together, and sound as one.
    const distinct = new Map(events.map((event) => [event.kind + event.who, event]));
    for (const event of distinct.values()) {
      const recipe = recipeFor(event, this.arena);
      if (recipe) this.#sound(recipe, placement(event, me));
    }
  }

  /** @param {keyof typeof CUES} name */
  cue(name) {
    this.#sound(CUES[name], { gain: 1, pan: 0, brightness: 1, pitch: 1 });
  }

  /**
   * @param {import("./synth.js").Strand[]} recipe
   * @param {ReturnType<typeof placement>} place
   */
  #sound(recipe, { gain, pan, brightness, pitch }) {
    if (!this.#output || document.hidden) return;
    const { context, master } = this.#output;
    if (context.state !== "running") {
      // A gamepad fires no input events, so play itself asks too. The sound is not kept for later.
      this.#wake();
      return;
    }
    const input = new GainNode(context, { gain });
    const frequency = (context.sampleRate / 2.5) * brightness;
    input
      .connect(new BiquadFilterNode(context, { frequency }))
      .connect(new StereoPannerNode(context, { pan }))
      .connect(master);
    synthesize(recipe, input, pitch);
  }

  #wake() {
    if (!this.#output) {
      const context = new AudioContext({ latencyHint: "interactive" });
      const master = new GainNode(context);
      const limiter = new DynamicsCompressorNode(context, { threshold: -14 });
      master.connect(limiter).connect(context.destination);
      this.#output = { context, master };
      this.#setVolume();
    }
    const { context } = this.#output;
    // A refusal means that the system still holds the device: the next input asks again.
    if (context.state !== "running") context.resume().catch(() => {});
  }

  /** Squared, because loudness is not heard in proportion to gain. */
  #setVolume() {
    if (this.#output) this.#output.master.gain.value = get("volume") ** 2;
  }
}

/**
 * How an event reaches a listener. Stereo gives left and right; what lies down the screen sounds
 * lower and duller than what lies up it.
 * @param {EventView} event
 * @param {{x: number, y: number}} listener
 */
function placement(event, listener) {
  const [dx, dy] = [event.x - listener.x, event.y - listener.y];
  const away = Math.hypot(dx, dy);
  if (EVERYWHERE.has(event.kind)) return { gain: 1, pan: 0, brightness: 1, pitch: 1 };
  // Softened near the listener, where a pixel either way would swing from ear to ear.
  const [right, down] = [dx / (away + 40), dy / (away + 40)];
  const own = event.kind === "step" && event.who === "player" ? OWN_STEPS : 1;
  return {
    gain: own / (1 + (away / HALF_STRENGTH) ** 1.5),
    pan: right * 0.95,
    brightness: (1 - Math.max(down, 0) * 0.7) / (1 + away / HALF_STRENGTH),
    pitch: (1 - down * 0.12) * (0.98 + Math.random() * 0.04),
  };
}
