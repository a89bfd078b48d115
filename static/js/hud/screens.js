/** What covers the arena between stretches of play. One screen is open at a time. */

import { find, make, show, write } from "../dom.js";
import { steerMenus } from "../input/gamepad-menu.js";
import { actionFor } from "../settings/bindings.js";
import { mountPanel } from "../settings/panel.js";
import { get } from "../settings/store.js";
import { PickScreen } from "./pick.js";
import { closedNotice, ending, pauseNote } from "./wording.js";

/** @typedef {import("../net/protocol.js").State} State */

/**
 * @typedef {object} Requests
 * @property {(weapon: import("../types.js").WeaponName) => void} pick
 * @property {() => void} resume
 * @property {() => void} quit
 * @property {() => void} reconnect
 * @property {() => void} count Called as each second of a countdown begins.
 */

const DEBRIEF_AFTER_MS = 4500;

export class Screens {
  /** @type {HTMLElement} */
  #open = find("#connecting");
  /** The screen of the match's phase, which the settings and the abandon question cover. */
  #beneath = "paused";
  #timer = 0;
  #mend = () => {};
  #config;
  #requests;
  #pick;

  /**
   * @param {import("../net/protocol.js").PlayConfig} config
   * @param {Requests} requests
   */
  constructor(config, requests) {
    this.#config = config;
    this.#requests = requests;
    this.#pick = new PickScreen(find("#pick"), config.arena, requests.pick);
    mountPanel(find("#settings-panel"));
    const commands = {
      resume: requests.resume,
      quit: requests.quit,
      settings: () => this.#switchTo("settings"),
      abandon: () => this.#switchTo("abandon"),
      back: () => this.back(),
      mend: () => this.#mend(),
    };
    for (const [name, command] of Object.entries(commands)) {
      for (const button of document.querySelectorAll(`[data-command=${name}]`)) {
        button.addEventListener("click", command);
      }
    }
    addEventListener("keydown", (event) => this.#keyDown(event));
    steerMenus({ root: () => this.#menu, onBack: () => this.back() });
  }

  /**
   * @param {State} state
   * @param {boolean} justEnded Whether a level's last moment is still playing out underneath.
   */
  show(state, justEnded) {
    const level = this.#config.arena.levels[state.level];
    if (state.phase === "pick") this.#pick.fill(state, justEnded);
    this.#beneath = state.phase;
    this.#switchTo(state.phase, justEnded);
    if (state.phase === "countdown") {
      this.#write({ title: level.name, detail: level.goal });
      this.#countDown(state.countdown);
    } else if (state.phase === "paused") {
      this.#write({ label: `Level ${level.number} · ${level.name}`, detail: level.goal });
      this.#write({ note: pauseNote(state) });
    } else if (state.result) {
      this.#finish(state, state.result);
    }
  }

  /**
   * @param {import("../net/protocol.js").Closed} closed
   * @param {boolean} played Whether any of this run has been played.
   */
  showClosed({ reason, message, retry }, played) {
    const { title, action, mend } = closedNotice(reason, played);
    const mends = {
      reconnect: this.#requests.reconnect,
      reload: () => location.reload(),
      leave: () => location.assign(this.#config.briefing),
      debrief: () => location.replace(find("#closed").dataset.debrief ?? ""),
    };
    this.#mend = mends[mend];
    this.#switchTo("closed");
    this.#write({
      label: retry ? "Trying again…" : "Disconnected",
      title,
      detail: message,
      action,
    });
  }

  /** One step toward the level. */
  back() {
    if (this.#open.id === "paused") this.#requests.resume();
    else if (["settings", "abandon"].includes(this.#open.id)) this.#switchTo(this.#beneath);
  }

  get #menu() {
    return this.#open.role === "dialog" ? this.#open : null;
  }

  /**
   * @param {string} id
   * @param {boolean} [late] Whether to fade in after a moment.
   */
  #switchTo(id, late = false) {
    clearTimeout(this.#timer);
    show(this.#open, false);
    this.#open = find(`#${id}`);
    this.#open.classList.toggle("late", late);
    show(this.#open, true);
    if (this.#menu) find("[data-accept]", this.#open).focus({ preventScroll: true });
  }

  /** @param {Record<string, string>} texts By the name of their place in the open screen. */
  #write(texts) {
    for (const [name, text] of Object.entries(texts)) {
      write(find(`[data-text=${name}]`, this.#open), text);
    }
  }

  /** @param {number} seconds */
  #countDown(seconds) {
    const whole = Math.max(Math.ceil(seconds), 1);
    find(".count", this.#open).replaceChildren(make("span", {}, String(whole)));
    this.#requests.count();
    if (whole === 1) return;
    this.#timer = setTimeout(() => this.#countDown(whole - 1), (seconds - whole + 1) * 1000);
  }

  /**
   * @param {State} state
   * @param {NonNullable<State["result"]>} result
   */
  #finish({ last }, { outcome, score, url }) {
    const titles = { won: "Run complete", lost: "Run over", abandoned: "Run abandoned" };
    this.#open.dataset.outcome = outcome;
    this.#write({
      label: last && outcome !== "abandoned" ? ending(last) : "",
      title: titles[outcome],
      score: (score ?? 0).toLocaleString("en"),
    });
    const leave = () => location.replace(url);
    this.#mend = leave;
    this.#timer = setTimeout(leave, outcome === "abandoned" ? 0 : DEBRIEF_AFTER_MS);
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    if (!this.#menu || event.defaultPrevented) return;
    // A key still held from the level must not press the button that has just taken the focus.
    if (event.repeat && (event.key === "Enter" || event.key === " ")) return event.preventDefault();
    const onControl = event.target instanceof Element && event.target.closest("a, button");
    if (event.key === "Escape" || actionFor(get("bindings"), event.code) === "pause") {
      event.preventDefault();
      if (!event.repeat) this.back();
    } else if (this.#open.id === "pick") {
      this.#pick.keyDown(event);
    } else if (event.key === "Enter" && !onControl) {
      find("[data-accept]", this.#open).click();
    }
  }
}
