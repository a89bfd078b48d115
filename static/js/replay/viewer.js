/** Plays a run's attempts on the stage, and keeps the page's controls true to it. */

import { Sound } from "../audio/sound.js";
import { find, show, write } from "../dom.js";
import { clamp } from "../geometry.js";
import { clockTime } from "../hud/clock.js";
import { isRun } from "../net/protocol.js";
import { showHighlights, showState } from "./readout.js";
import { fetchRecording, ReplayError } from "./recording.js";

/** @import { ClientData, Look } from "../types.js" */
/** @import { Recording } from "./recording.js" */

/**
 * @typedef {object} Attempt
 * @property {number} number
 * @property {number} level
 * @property {string} url
 * @property {string} [ending] How it ended, in words for this viewer.
 * @property {number} [stage] Its place in the run.
 * @property {string} [twist]
 */

/**
 * @typedef {object} ReplayConfig
 * @property {string} map
 * @property {import("../net/protocol.js").ContestKind | "rehearsal"} kind
 * @property {string} opponent The name of the shadow that was fought, or empty.
 * @property {Look} [look]
 * @property {boolean} [showdown]
 * @property {ClientData} arena
 * @property {Attempt[]} attempts
 */

/** Seconds that the last tick is held, for its effects to play out. */
const LINGER = 1.5;
/** Any faster, and sound is only noise. */
const FASTEST_HEARD = 2;
/** A picture that stands still is seldom redrawn, to spare the battery. */
const STILL_FRAME_SECONDS = 0.25;

export class Viewer {
  speed = 1;
  enemyView = false;
  playing = true;
  attempt = 0;
  #tick = 0;
  /** Where the attempt that is being fetched should start. */
  #wanted = 0;
  #drawn = { moment: "", age: 0 };
  /** @type {Recording | null} */
  #recording = null;
  /** @type {Map<number, Recording>} */
  #fetched = new Map();

  /**
   * @param {ReplayConfig} config
   * @param {import("../render/stage.js").Stage} stage
   */
  constructor(config, stage) {
    this.config = config;
    this.stage = stage;
    this.rate = config.arena.rules.TICK_RATE;
    this.sound = new Sound(config.arena);
  }

  /**
   * @param {number} attempt An index into the run's attempts.
   * @param {number} [tick] Where to start.
   */
  async open(attempt, tick = 0) {
    const { attempts, arena } = this.config;
    if (!attempts[attempt]) return;
    this.attempt = attempt;
    this.#wanted = tick;
    this.#recording = null;
    /** @type {HTMLSelectElement} */ (find("#attempt")).selectedIndex = attempt;
    tell("Playing the level again…");
    try {
      const recording =
        this.#fetched.get(attempt) ??
        (await fetchRecording(attempts[attempt].url, arena.rules.AIM_STEPS));
      this.#fetched.set(attempt, recording);
      if (attempt === this.attempt) this.#start(recording, tick);
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
      if (attempt === this.attempt) tell(error.message, error.passing);
    }
  }

  /** @param {number} attempt */
  titleOf(attempt) {
    const { number, level, stage = level, twist = "" } = this.config.attempts[attempt];
    if (this.config.kind === "shadow") return `Round ${number}`;
    if (this.config.kind === "drill") return "Drill";
    if (this.config.kind === "rehearsal") return "Your shadow";
    const { levels, twists } = this.config.arena;
    return [`Level ${stage}`, levels[level].name, twists[twist]?.title].filter(Boolean).join(" · ");
  }

  toggle() {
    if (!this.playing && this.#tick >= (this.#recording?.lastTick ?? Infinity)) this.seek(0);
    this.playing = !this.playing;
  }

  /** @param {number} tick */
  seek(tick) {
    if (!this.#recording) return;
    this.#tick = clamp(tick, 0, this.#recording.lastTick);
    const { level, twist } = this.config.attempts[this.attempt];
    this.stage.begin(level, { ...this.config, twist });
    tell("");
  }

  /** @param {number} seconds Back, if negative. */
  skip(seconds) {
    this.seek(this.#tick + seconds * this.rate);
  }

  /** Ask again for a level that could not be fetched. */
  retry() {
    return this.open(this.attempt, this.#wanted);
  }

  /** @param {number} elapsed Seconds since the last frame. */
  draw(elapsed) {
    write(find("#toggle"), this.playing ? "Pause" : "Play");
    const recording = this.#recording;
    if (!(this.playing && recording) && !this.#needsRedrawing(elapsed)) return;
    if (!recording) return this.stage.draw(null, 0);

    const step = this.playing ? elapsed * this.speed : 0;
    const before = this.#tick;
    this.#tick += step * this.rate;
    const still = recording.at(this.#tick);
    const events = recording.events(before, this.#tick);
    const frame = { ...still, events, mind: this.enemyView ? still.mind : null };
    this.stage.draw(frame, step);
    this.sound.play(this.speed <= FASTEST_HEARD ? frame : { ...frame, events: [] });
    showState(frame, this.config.arena, this.config.kind === "rehearsal" ? "your shadow" : "you");
    this.#showTime(recording);
    if (this.playing && this.#tick > recording.lastTick + LINGER * this.rate) this.#finish(recording);
  }

  /** @param {number} elapsed */
  #needsRedrawing(elapsed) {
    const moment = [this.attempt, this.#tick, this.enemyView].join();
    this.#drawn.age += elapsed;
    if (moment === this.#drawn.moment && this.#drawn.age < STILL_FRAME_SECONDS) return false;
    this.#drawn = { moment, age: 0 };
    return true;
  }

  /** @type {(recording: Recording, tick: number) => void} */
  #start(recording, tick) {
    this.#recording = recording;
    write(find("#level-name"), this.titleOf(this.attempt));
    /** @type {HTMLInputElement} */ (find("#seek")).max = String(recording.lastTick);
    showHighlights(recording);
    this.seek(tick);
  }

  /** @param {Recording} recording */
  #finish(recording) {
    const { attempts } = this.config;
    if (attempts[this.attempt + 1]) {
      this.open(this.attempt + 1);
    } else {
      this.playing = false;
      tell(this.#ending(recording));
    }
  }

  /** @param {Recording} recording */
  #ending(recording) {
    if (isRun(this.config.kind)) return "End of the run.";
    if (this.config.kind !== "rehearsal") return "End of the fight.";
    const { me, mind } = recording.at(recording.lastTick);
    if (!me.hp) return "It beat your shadow.";
    return mind?.enemy?.hp ? "The scene ends with both standing." : "Your shadow beat it.";
  }

  /** @param {Recording} recording */
  #showTime({ lastTick }) {
    const tick = Math.min(Math.floor(this.#tick), lastTick);
    const [now, length] = [clockTime(tick / this.rate), clockTime(lastTick / this.rate)];
    const seek = /** @type {HTMLInputElement} */ (find("#seek"));
    seek.valueAsNumber = tick;
    seek.ariaValueText = `${now} of ${length}`;
    write(find("#time"), `${now} / ${length}`);
  }
}

/** Show a message over the picture, or none. */
function tell(/** @type {string} */ message, retry = false) {
  write(find("#message"), message);
  show(find("#retry"), retry);
}
