/** Plays what the player hears, from where it happened. */

import { get, keepCurrent } from "../settings/store.js";
import { Mixer } from "./mixer.js";
import { Music } from "./music.js";
import { namesFor, recipes } from "./recipes.js";
import { synthesize } from "./synth.js";

/** @import { ClientData, EventView, Snapshot } from "../types.js" */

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
/** Speakers that have not started this long after they were asked to are waiting for a gesture. */
const REFUSED_MS = 600;
/** Sounds whose length is a warning, which a change of pitch would alter. */
const TIMED = new Set(["charge", "fuse"]);
/** The music's strength at its loudest setting. */
const MUSIC = 0.4;
/** What is left of the music, and for how many seconds, under a sound that must be heard. */
const [UNDER_A_CLUE, UNDER_A_MISREAD] = /** @type {const} */ ([[0.3, 0.5], [0, 0.7]]);
const CENTRE = { gain: 1, pan: 0, brightness: 1, pitch: 1 };

/** @type {Map<string, AudioBuffer>} */
const recorded = new Map();

export class Sound {
  /** Whether the browser holds the sound back until a click or a key. */
  blocked = false;
  onBlockedChange = () => {};
  /** @type {Mixer | null} Made at the first input, before which browsers allow no sound. */
  #mixer = null;
  /** @type {Music | null} */
  #music = null;
  /** @type {import("./score.js").PieceName | null} */
  #piece = null;
  /** @type {number[]} The ids of the barrels that were alight in the last frame. */
  #lit = [];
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
   * @param {Pick<Snapshot, "events" | "devices" | "alert"> & {me: {x: number, y: number}}} frame
   */
  play({ me, events, devices, alert }) {
    const now = performance.now();
    const stalled = now - this.#lastFrame > STALL_MS;
    this.#lastFrame = now;
    const barrels = devices.filter(({ kind }) => kind === "barrel");
    const newlyLit = barrels.filter(({ id }) => !this.#lit.includes(id));
    this.#lit = barrels.map(({ id }) => id);
    if (stalled) return;
    if (this.#piece && this.#audible && get("music")) this.#music?.follow(this.#piece, alert);
    for (const barrel of newlyLit) this.#sound("fuse", placement({ ...barrel, kind: "fuse" }, me));
    // A shotgun's pellets land together, and sound as one.
    const distinct = new Map(events.map((event) => [event.kind + event.who, event]));
    for (const event of distinct.values()) this.#hear(event, me);
  }

  /** @param {import("./recipes.js").Cue} name */
  cue(name) {
    this.#sound(name, CENTRE);
  }

  /** @param {import("./score.js").PieceName | null} piece The music for the frames to come. */
  accompany(piece) {
    if (piece !== this.#piece) this.#music?.stop();
    this.#piece = piece;
  }

  get #audible() {
    return this.#mixer?.context.state === "running" && get("volume") > 0 && !document.hidden;
  }

  /** @type {(event: EventView, me: {x: number, y: number}) => void} */
  #hear(event, me) {
    const name = namesFor(event).find((each) => recorded.has(each));
    if (name === "misread") {
      this.#music?.makeWay(...UNDER_A_MISREAD);
      // Once to each ear and a hair apart, which makes it the only sound that fills the room.
      for (const side of [-1, 1]) {
        this.#sound(name, { ...CENTRE, gain: 0.75, pan: side * 0.8, pitch: 1 + side * 0.002 });
      }
    } else if (name) {
      if (event.heard) this.#music?.makeWay(...UNDER_A_CLUE);
      this.#sound(name, placement(event, me));
    }
  }

  /** @type {(name: string, place: import("./mixer.js").Placement) => void} */
  #sound(name, place) {
    const buffer = recorded.get(name);
    if (buffer && this.#audible) this.#mixer?.play(buffer, place);
    // A gamepad fires no input events, so play itself asks too. The sound is not kept for later.
    else if (!document.hidden) this.#wake();
  }

  #wake() {
    if (!get("volume")) return;
    if (!this.#mixer) {
      this.#mixer = new Mixer();
      this.#music = new Music(this.#mixer.output, recorded);
      this.#mixer.context.addEventListener("statechange", () => this.#noteBlocked());
      this.#setVolume();
    }
    const { context } = this.#mixer;
    if (context.state === "running") return;
    // A refusal means that the system still holds the device: the next input asks again.
    context.resume().catch(() => {});
    setTimeout(() => this.#noteBlocked(), REFUSED_MS);
  }

  #noteBlocked() {
    const blocked = get("volume") > 0 && this.#mixer?.context.state !== "running";
    if (blocked === this.blocked) return;
    this.blocked = blocked;
    this.onBlockedChange();
  }

  /** Squared, because loudness is not heard in proportion to gain. */
  #setVolume() {
    // An iPhone's silent switch mutes all but "playback". That kind also stops other apps' music,
    // so a muted game does not ask for it.
    const session = Reflect.get(navigator, "audioSession");
    if (session) session.type = get("volume") ? "playback" : "ambient";
    if (!this.#mixer || !this.#music) return;
    this.#mixer.master.gain.value = get("volume") ** 2;
    this.#music.volume.gain.value = MUSIC * (get("volume") * get("music")) ** 2;
    if (this.blocked) this.#noteBlocked();
  }
}

/**
 * How an event reaches a listener. Stereo gives left and right; what lies down the screen sounds
 * lower and duller than what lies up it.
 * @param {{kind: string, who: string, x: number, y: number}} event
 * @param {{x: number, y: number}} listener
 */
function placement(event, listener) {
  const [dx, dy] = [event.x - listener.x, event.y - listener.y];
  const away = Math.hypot(dx, dy);
  if (EVERYWHERE.has(event.kind)) return CENTRE;
  // Softened near the listener, where a pixel either way would swing from ear to ear.
  const [right, down] = [dx / (away + 40), dy / (away + 40)];
  const own = event.kind === "step" && event.who === "player" ? OWN_STEPS : 1;
  return {
    gain: own / (1 + (away / HALF_STRENGTH) ** 1.5),
    pan: right * 0.95,
    brightness: (1 - Math.max(down, 0) * 0.7) / (1 + away / HALF_STRENGTH),
    pitch: TIMED.has(event.kind) ? 1 : (1 - down * 0.12) * (0.98 + Math.random() * 0.04),
  };
}
