/** News that crosses the screen: reads played and misread, and turns in the level. */

import { make, show } from "../dom.js";

/**
 * @typedef {object} News
 * @property {"memory" | "player" | "enemy"} tone
 * @property {string} title
 * @property {string} detail
 * @property {string} [evidence] Left out where the screen is small.
 * @property {string} [prize] Marks a misread, with its points if it has any.
 */

/**
 * What decides how an event is told.
 * @typedef {object} Setting
 * @property {import("../types.js").LevelSpec} level
 * @property {boolean} scored
 * @property {boolean} showdown
 * @property {boolean} minimap
 */

const SHOWN_MS = 3800;
/** Other news waits this long behind a misread. */
const SAVOURED_MS = 1800;

/** Only the newest is shown: a stack of them would hide the fight. */
export class Banners {
  /** @type {Record<string, string>} Why the enemy holds each of its reads, by their kind. */
  evidence = {};
  /** @type {import("../net/protocol.js").State["coaching"]} */
  coaching = null;
  #left = 0;
  #overtime = false;
  /** In a drill: the read is in play, but the player cannot see its tell yet. */
  #tellToCome = false;
  #begun = false;
  #savouring = 0;
  /** @type {News | null} */
  #waiting = null;
  #root;
  #arena;

  /**
   * @param {HTMLElement} root
   * @param {import("../types.js").ClientData} arena
   */
  constructor(root, arena) {
    this.#root = root;
    this.#arena = arena;
  }

  clear() {
    this.#overtime = this.#tellToCome = this.#begun = false;
    this.#left = this.#savouring = 0;
    this.#waiting = null;
    show(this.#root, false);
  }

  get showing() {
    return this.#left > 0;
  }

  /**
   * @param {import("../types.js").Snapshot} picture
   * @param {Setting} setting
   * @param {number} elapsed
   */
  update(picture, setting, elapsed) {
    const { events, tick } = picture;
    this.#left -= elapsed;
    this.#savouring -= elapsed;
    if (this.#waiting) this.#show(this.#waiting);
    if (!this.#begun && tick > 0) this.#begin();
    for (const event of events) {
      const news = newsOf(event, setting, this.#arena);
      if (news && event.kind === "read") this.#showRead(news, event.note ?? "");
      else if (news) this.#show(news);
    }
    if (this.#tellToCome && enemyShows(picture)) {
      this.#tellToCome = false;
      this.#show({ tone: "memory", title: "There: the tell", detail: this.coaching?.tell ?? "" });
    }
    if (!this.#overtime && tick >= this.#arena.rules.OVERTIME) {
      this.#overtime = true;
      const detail = setting.minimap ? "You both show on the minimap." : "It knows where you are.";
      this.#show({ tone: "enemy", title: "Overtime", detail });
    }
    show(this.#root, this.showing);
  }

  /** No event announces a lesson, so its drill gives the tell as play begins. */
  #begin() {
    this.#begun = true;
    if (!this.coaching || this.coaching.read) return;
    this.#show({ tone: "memory", title: "Watch for the tell", detail: this.coaching.tell });
  }

  /** @type {(news: News, read: string) => void} */
  #showRead(news, read) {
    if (!this.coaching) return this.#show({ ...news, evidence: this.evidence[read] });
    this.#tellToCome = true;
    this.#show({ ...news, title: "Watch for the tell", detail: this.coaching.tell });
  }

  /** @param {News} news */
  #show(news) {
    const { tone, title, detail, evidence = "", prize } = news;
    const misread = prize !== undefined;
    this.#waiting = this.#savouring > 0 && !misread ? news : null;
    if (this.#waiting) return;
    const heading = make("strong", {}, title);
    if (prize) heading.append(" ", make("span", { className: "prize" }, prize));
    const lines = [heading, make("em", {}, evidence), make("span", {}, detail)];
    const className = `banner is-${tone}${misread ? " misread" : ""}`;
    this.#root.replaceChildren(make("p", { className }, ...lines));
    if (misread) this.#savouring = SAVOURED_MS;
    this.#left = SHOWN_MS;
  }
}

/** @param {import("../types.js").Snapshot} picture */
function enemyShows({ enemy, laser, devices }) {
  return Boolean(enemy || laser) || devices.some(({ who }) => who === "enemy");
}

/**
 * @param {import("../types.js").EventView} event
 * @param {Setting} setting
 * @param {import("../types.js").ClientData} arena
 * @returns {News | null}
 */
export function newsOf({ kind, who, note = "", amount }, setting, { reads, cons, rules }) {
  /** @type {(title: string, detail: string) => News} */
  const good = (title, detail) => ({ tone: "player", title, detail });
  switch (kind) {
    case "read":
      return {
        tone: "memory",
        title: `It read you: ${reads[note].title}`,
        detail: reads[note].answer,
      };
    case "misread":
      return {
        ...good("Misread", `${reads[note].title}: it guessed wrong. Strike now.`),
        prize: setting.scored ? `+${rules.MISREAD_POINTS}` : "",
      };
    case "seen_through":
      return {
        tone: "memory",
        title: "It saw through that",
        detail: `It has fallen for ${cons[note]} before. Try something new.`,
      };
    case "jam":
      return note
        ? good(`Read jammed: ${reads[note].title}`, "It cannot play that one in this level.")
        : good("Terminal hacked", "It had no read left to jam.");
    case "task":
      if (note === "medkit") return good("Terminal hacked", "You gain a medkit.");
      return note === "belief"
        ? good("Terminal hacked", "Gold shows where it thinks you are.")
        : null;
    case "core":
      return good("Core taken", "It can hear the core. You are slower now, and cannot dash.");
    case "death":
      return who === "enemy" && setting.level.respawns
        ? good("Enemy down", "It will be back.")
        : null;
    case "phase":
      if (setting.showdown && amount === rules.PHASES) {
        return { tone: "memory", title: "Your shadow", detail: "Now it fights as you do." };
      }
      return {
        tone: "enemy",
        title: `Phase ${amount} of ${rules.PHASES}`,
        detail: "It has a new shield.",
      };
    default:
      return null;
  }
}
