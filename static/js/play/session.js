/** A visit to the arena: follows the match from phase to phase, and speaks for the player. */

import { Sound } from "../audio/sound.js";
import { find } from "../dom.js";
import { Hud } from "../hud/hud.js";
import { Controls } from "../input/controls.js";
import { deviceInUse } from "../input/device.js";
import { Connection } from "../net/connection.js";
import { Screens } from "../screens/screens.js";
import { matchFullscreen } from "../settings/fullscreen.js";
import { LiveLevel } from "./live-level.js";
import { Loop } from "./loop.js";

/** @typedef {import("../net/protocol.js").State} State */

const ADVICE = { silent: "Waiting for the server…", mute: "For sound, click or press a key." };

export class Session {
  /** @type {State["phase"] | "connecting" | "offline"} */
  #phase = "connecting";
  /** @type {State | null} */
  #state = null;
  /** @type {"player" | "picture" | null} A pause shown before the server hears of it. */
  #pausing = null;
  #serverSilent = false;
  #config;
  #stage;
  #sound;
  #hud;
  #screens;
  #controls;
  #connection;
  #loop;

  /**
   * @param {import("../net/protocol.js").PlayConfig} config
   * @param {import("../render/stage.js").Stage} stage
   */
  constructor(config, stage) {
    this.#config = config;
    this.#stage = stage;
    this.#sound = new Sound(config.arena);
    this.#hud = new Hud(config.arena, config.arena.maps[config.map]);
    this.#screens = new Screens(config, {
      pick: this.#pick.bind(this),
      resume: () => this.#goOn({ type: "resume" }),
      quit: () => this.#connection.send({ type: "quit" }),
      reconnect: () => this.#connection.reconnect(),
      cue: (name) => this.#sound.cue(name),
    });
    this.#controls = new Controls(config.arena, {
      live: () => this.#live,
      onPause: () => (this.#live ? this.#pause() : this.#screens.back()),
      sticks: { move: find("#move-stick"), aim: find("#aim-stick") },
    });
    this.#connection = new Connection(config, {
      onState: (state) => this.#follow(state),
      onFrame: (frame) => this.#receive(frame),
      onSilence: (silent) => {
        this.#serverSilent = silent;
        this.#advise();
      },
      onClosed: (closed) => {
        this.#pausing = null;
        this.#enter("offline");
        this.#screens.showClosed(closed, this.#played);
      },
    });
    this.#loop = new Loop({
      arena: config.arena,
      stage,
      sound: this.#sound,
      hud: this.#hud,
      controls: this.#controls,
      connection: this.#connection,
    });

    this.#sound.onBlockedChange = () => this.#advise();
    stage.onPictureLost = () => this.#pause("picture");
    find("#pause-button").addEventListener("click", () => this.#pause());
    addEventListener("blur", () => this.#pause());
    document.addEventListener("visibilitychange", () => document.hidden && this.#pause());
    // The Esc that leaves fullscreen never reaches the page.
    document.addEventListener(
      "fullscreenchange",
      () => document.fullscreenElement || this.#pause(),
    );
  }

  /** What `window.memorium.view()` returns; docs/netcode.md lists its fields. */
  view() {
    const { level, cursor } = this.#loop;
    const picture = level?.picture;
    const { name, roundTrip } = this.#connection.transport;
    return deepFreeze({
      phase: this.#phase,
      transport: name,
      level: this.#state?.level ?? null,
      lives: this.#state?.lives ?? null,
      tick: picture?.tick ?? null,
      player: picture ? { ...picture.me, screen: this.#onScreen(picture.me) } : null,
      enemy: picture?.enemy ? { ...picture.enemy, screen: this.#onScreen(picture.enemy) } : null,
      cursor: cursor && { ...cursor },
      events: structuredClone(picture?.events ?? []),
      network: {
        roundTrip,
        lead: level?.lead ?? 0,
        rewind: level?.rewind ?? 0,
        corrections: { ...level?.corrections },
      },
    });
  }

  get #live() {
    return this.#phase === "playing" || this.#phase === "countdown";
  }

  get #played() {
    return Boolean(this.#state?.last || this.#loop.level?.picture.tick);
  }

  /** @param {{x: number, y: number}} point */
  #onScreen({ x, y }) {
    return this.#stage.toScreen(x, y);
  }

  /**
   * @param {import("../types.js").WeaponName} weapon
   * @param {string} [perk] One of the state's `offer`.
   */
  #pick(weapon, perk) {
    this.#sound.cue("pick");
    this.#goOn({ type: "pick", weapon, perk });
  }

  /** A drill that is tried again names the last weapon in its address, and skips the pick. */
  #pickFromAddress() {
    const weapon = Object.values(this.#config.arena.weapons).find(
      ({ name }) => location.hash === `#${name}`,
    );
    if (!weapon || this.#config.kind !== "drill") return;
    history.replaceState(null, "", location.pathname);
    this.#pick(weapon.name);
  }

  /** @param {import("../net/protocol.js").ClientMessage} message */
  #goOn(message) {
    this.#stage.ensurePicture();
    matchFullscreen();
    this.#connection.send(message);
  }

  /** @param {"player" | "picture"} [cause] */
  #pause(cause = "player") {
    if (!this.#live || !this.#state) return;
    this.#pausing = cause;
    this.#connection.send({ type: "pause" });
    this.#enter("paused");
    this.#screens.showPaused(this.#state, cause);
  }

  /** @param {State} state */
  #follow(state) {
    // While this page was away, the player has begun another run on another map.
    if (state.map !== this.#config.map) return location.reload();
    const live = state.phase === "playing" || state.phase === "countdown";
    if (this.#pausing && live) return;
    const before = this.#state;
    const same = state.attempt === before?.attempt && state.paused_by === before.paused_by;
    const repeated = !this.#pausing && state.phase === this.#phase && same;
    // An HTTP exchange that had to be sent twice repeats the state.
    if (repeated) return;
    const pausedBy = this.#pausing;
    this.#pausing = null;
    this.#state = state;

    const inLevel = live || state.phase === "paused";
    const wasInLevel = before !== null && before.phase !== "pick";
    const justEnded = wasInLevel && !inLevel && state.result?.outcome !== "abandoned";
    const restarted = state.paused_by === "rules" || state.paused_by === "damaged";
    const sameLevel = wasInLevel && before.attempt === state.attempt && !restarted;
    if (inLevel && !sameLevel) this.#loop.level = null;
    if (justEnded) this.#sound.cue(state.last?.outcome === "won" ? "won" : "lost");
    if (state.phase === "playing") this.#sound.cue("go");
    this.#loop.level?.forgetPending();
    this.#enter(state.phase);
    this.#hud.follow(state);
    if (pausedBy && state.paused_by === "player") this.#screens.showPaused(state, pausedBy);
    else this.#screens.show(state, { justEnded, justPicked: before?.phase === "pick" });
    if (state.phase === "pick") this.#pickFromAddress();
    if (document.hidden) this.#pause();
  }

  /** @param {import("../net/protocol.js").Frame} frame */
  #receive(frame) {
    const { arena, map } = this.#config;
    if (this.#loop.level) {
      this.#loop.receive(frame);
    } else if (frame.full && this.#state) {
      this.#loop.level = new LiveLevel(arena, arena.maps[map], frame);
      this.#stage.begin(this.#state.level, { ...this.#state, kind: this.#state.contest.kind });
      this.#hud.begin(this.#state.speech);
      this.#controls.face(this.#loop.level.picture.me.aim);
    }
    if (frame.speech) this.#hud.say(frame.speech, frame.speech_by);
  }

  /** @param {State["phase"] | "offline"} phase */
  #enter(phase) {
    document.body.dataset.phase = this.#phase = phase;
    this.#controls.forgetTaps();
    this.#loop.setControl(phase === "playing" ? "full" : phase === "countdown" ? "aim" : "none");
    const piece = this.#state?.showdown ? "showdown" : "hunt";
    this.#sound.accompany(phase === "playing" ? piece : null);
    this.#advise();
  }

  #advise() {
    const mute = this.#sound.blocked && this.#phase !== "playing" && deviceInUse() === "gamepad";
    this.#screens.advise(this.#serverSilent ? ADVICE.silent : mute ? ADVICE.mute : "");
  }
}

/**
 * @template T
 * @param {T} value
 * @returns {T}
 */
function deepFreeze(value) {
  if (value && typeof value === "object") Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}
