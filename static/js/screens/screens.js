/** What covers the arena between stretches of play. One screen is open at a time. */

import { find, make, show, swallow, write, writeAll } from "../dom.js";
import { billing, withDifficulty } from "../hud/contest.js";
import { allowCrowdedTaps } from "../input/crowded-taps.js";
import { acceptOnEnter } from "../input/enter-key.js";
import { steerMenus } from "../input/gamepad-menu.js";
import { actionFor } from "../settings/bindings.js";
import { mountPanel } from "../settings/panel.js";
import { get } from "../settings/store.js";
import { Countdown } from "./countdown.js";
import { explainHeld } from "./perk-cards.js";
import { PickScreen } from "./pick.js";
import { showResult } from "./result.js";
import { recap } from "./reveal-wording.js";
import { closedNotice, pauseNote } from "./wording.js";

/** @typedef {import("../net/protocol.js").State} State */

/**
 * @typedef {object} Requests
 * @property {(weapon: import("../types.js").WeaponName, perk?: string) => void} pick
 * @property {() => void} resume
 * @property {() => void} quit
 * @property {() => void} reconnect
 * @property {ConstructorParameters<typeof Countdown>[1]} cue
 */

/** A player who was still firing when the level ended has not chosen what lay under the cursor. */
const GUARD_MS = 1100;

export class Screens {
  /** @type {HTMLElement | null} */
  #open = find("#connecting");
  /** The screen of the match's phase, which the settings and the abandon question cover. */
  #beneath = "paused";
  #guardedUntil = 0;
  #onward = () => {};
  #config;
  #requests;
  #pick;
  #countdown;

  /**
   * @param {import("../net/protocol.js").PlayConfig} config
   * @param {Requests} requests
   */
  constructor(config, requests) {
    this.#config = config;
    this.#requests = requests;
    this.#pick = new PickScreen(find("#pick"), config.arena, requests);
    this.#countdown = new Countdown(config.arena, requests.cue);
    mountPanel(find("#settings-panel"));
    const commands = {
      resume: requests.resume,
      quit: requests.quit,
      settings: () => this.#switchTo("settings"),
      abandon: () => this.#switchTo("abandon"),
      back: () => this.back(),
      onward: () => this.#onward(),
    };
    for (const [name, command] of Object.entries(commands)) {
      for (const button of document.querySelectorAll(`[data-command=${name}]`)) {
        button.addEventListener("click", command);
      }
    }
    addEventListener("click", (event) => this.#guarded && swallow(event), { capture: true });
    addEventListener("keydown", (event) => this.#keyDown(event));
    acceptOnEnter(() => this.#menu);
    allowCrowdedTaps(() => this.#menu);
    steerMenus({ root: () => this.#menu, onBack: () => this.back() });
  }

  /**
   * @param {State} state
   * @param {object} [since]
   * @param {boolean} [since.justEnded] Whether a level's last moment is still playing underneath.
   * @param {boolean} [since.justPicked]
   */
  show(state, { justEnded = false, justPicked = false } = {}) {
    const { phase, result } = state;
    if (phase === "paused") return this.showPaused(state, state.paused_by);
    if (phase === "pick") this.#pick.fill(state);
    if (result) this.#onward = showResult(find("#over"), state, result, this.#config.arena);
    this.#beneath = phase;
    this.#switchTo(phase === "countdown" || phase === "playing" ? null : phase, justEnded);
    if (justEnded && state.earned.length) this.#requests.cue("perk");
    if (phase === "countdown") this.#countdown.start(state, justPicked);
  }

  /**
   * @param {State} state
   * @param {State["paused_by"] | "picture"} cause
   */
  showPaused(state, cause) {
    const { reveal, tally, perks } = state;
    const { arena } = this.#config;
    const { stage, title, goal } = billing(state, arena.levels);
    const root = find("#paused");
    const label = withDifficulty(state, stage, title);
    const detail = [goal, arena.twists[state.twist]?.text].filter(Boolean);
    writeAll(root, { label, detail: detail.join(" "), note: pauseNote(state, cause) });
    explainHeld(find(".explained", root), perks, arena.perks);
    // The reveal passes quickly, so it can be read again here.
    const lines = reveal ? recap(reveal, tally) : [];
    find(".theories", root).replaceChildren(...lines.map((line) => make("li", {}, line)));
    this.#switchTo((this.#beneath = "paused"));
  }

  /**
   * @param {import("../net/protocol.js").Closed} closed
   * @param {boolean} played Whether any of this run has been played.
   */
  showClosed({ reason, message, retry, place }, played) {
    if (place) return this.#showQueue(place);
    const notice = closedNotice(reason, played, this.#config.kind);
    const { title, action, remedy, detail = message } = notice;
    const root = find("#closed");
    this.#onward = {
      reconnect: this.#requests.reconnect,
      reload: () => location.reload(),
      leave: () => location.assign(this.#config.leave),
      debrief: () => location.replace(root.dataset.debrief ?? ""),
    }[remedy];
    const label = retry ? "Trying again…" : reason === "no-run" ? "" : "Disconnected";
    writeAll(root, { label, title, detail, action });
    this.#switchTo("closed");
  }

  /** @param {string} text A line over everything, which asks for nothing. Empty takes it away. */
  advise(text) {
    write(find("#advice"), text);
  }

  /** Out of a menu, or from the weapons to the perks. */
  back() {
    const id = this.#open?.id;
    if (id === "paused") this.#requests.resume();
    else if (id === "pick") this.#pick.back();
    else if (id === "settings" || id === "abandon") this.#switchTo(this.#beneath);
  }

  /** @param {number} place */
  #showQueue(place) {
    writeAll(find("#queue"), { place: String(place) });
    if (this.#open?.id !== "queue") this.#switchTo("queue");
  }

  get #menu() {
    return this.#open?.role === "dialog" ? this.#open : null;
  }

  get #guarded() {
    return performance.now() < this.#guardedUntil;
  }

  /**
   * @param {string | null} id
   * @param {boolean} [late] Whether to fade in after a moment.
   */
  #switchTo(id, late = false) {
    this.#countdown.stop();
    this.#guardedUntil = late ? performance.now() + GUARD_MS : 0;
    const next = id ? find(`#${id}`) : null;
    if (this.#open) show(this.#open, false);
    this.#open = next;
    if (!next) return;
    next.classList.toggle("late", late);
    show(next, true);
    if (this.#menu) find("[data-accept]", next).focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    if (!this.#menu || event.defaultPrevented) return;
    // A key still held from the level must not press the button that has just taken the focus.
    if (event.repeat && (event.key === "Enter" || event.key === " ")) return event.preventDefault();
    if (event.key === "Escape" || actionFor(get("bindings"), event.code) === "pause") {
      event.preventDefault();
      if (!event.repeat) this.back();
    } else if (this.#menu.id === "pick") {
      this.#pick.keyDown(event, this.#guarded);
    }
  }
}
