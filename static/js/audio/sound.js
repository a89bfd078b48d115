/** Plays what the player hears, from where it happened. */

import { get, keepCurrent } from "../settings/store.js";
import { Mixer } from "./mixer.js";
import { namesFor, recipes } from "./recipes.js";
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

/** @type {Map<string, AudioBuffer>} */
const recorded = new Map();

export class Sound {
  /** @type {Mixer | null} Made at the first input, before which browsers allow no sound. */
  #mixer = null;
  #lastFrame = Infinity;

  /** @param {ClientData} arena */
  constructor(arena) {
    /** Resolves when every sound can be played. */
    this.ready = Promise.all(
      Object.entries(recipes(arena)).map(async ([name, recipe]) => {
        if (!recorded.has(name)) recorded.set(name, await synthesize(recipe));
      }),
    );
    for (const gesture of GESTURES) {
      addEventListener(gesture, () => this.#wake(), { capture: true });
    }
    keepCurrent(() => this.#setVolume());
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
      const name = namesFor(event).find((each) => recorded.has(each));
      if (name) this.#sound(name, placement(event, me));
    }
  }

  /** @param {import("./recipes.js").Cue} name */
  cue(name) {
    this.#sound(name, { gain: 1, pan: 0, brightness: 1, pitch: 1 });
  }

  /** @type {(name: string, place: import("./mixer.js").Placement) => void} */
  #sound(name, place) {
    const buffer = recorded.get(name);
    if (!this.#mixer || !buffer || document.hidden) return;
    if (this.#mixer.context.state === "running") this.#mixer.play(buffer, place);
    // A gamepad fires no input events, so play itself asks too. The sound is not kept for later.
    else this.#wake();
  }

  #wake() {
    if (!this.#mixer) {
      this.#mixer = new Mixer();
      this.#setVolume();
    }
    const { context } = this.#mixer;
    // A refusal means that the system still holds the device: the next input asks again.
    if (context.state !== "running") context.resume().catch(() => {});
  }

  /** Squared, because loudness is not heard in proportion to gain. */
  #setVolume() {
    if (this.#mixer) this.#mixer.master.gain.value = get("volume") ** 2;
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
    // A change of pitch is one of speed, and a charge must keep its length.
    pitch: event.kind === "charge" ? 1 : (1 - down * 0.12) * (0.98 + Math.random() * 0.04),
  };
}
