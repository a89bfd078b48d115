/** News that crosses the screen: reads played and misread, and turns in the level. */

import { make, show } from "../dom.js";

/**
 * @typedef {object} News
 * @property {"memory" | "player" | "enemy"} tone
 * @property {string} title
 * @property {string} detail
 * @property {string} [evidence] Left out where the screen is small.
 */

const SHOWN_MS = 3800;

/** @type {News} */
const OVERTIME = { tone: "enemy", title: "Overtime", detail: "You both show on the minimap." };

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
    this.#left = 0;
    show(this.#root, false);
  }

  get showing() {
    return this.#left > 0;
  }

  /**
   * @param {import("../types.js").Snapshot} picture
   * @param {import("../types.js").LevelSpec} level
   * @param {number} elapsed
   */
  update(picture, level, elapsed) {
    const { events, tick } = picture;
    this.#left -= elapsed;
    if (!this.#begun && tick > 0) this.#begin();
    for (const event of events) {
      const news = newsOf(event, level, this.#arena);
      if (news && event.kind === "read") this.#showRead(news, event.note ?? "");
      else if (news) this.#show(news);
    }
    if (this.#tellToCome && enemyShows(picture)) {
      this.#tellToCome = false;
      this.#show({ tone: "memory", title: "There: the tell", detail: this.coaching?.tell ?? "" });
    }
    if (!this.#overtime && tick >= this.#arena.rules.OVERTIME) {
      this.#overtime = true;
      this.#show(OVERTIME);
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
  #show({ tone, title, detail, evidence = "" }) {
    const lines = [make("strong", {}, title), make("em", {}, evidence), make("span", {}, detail)];
    this.#root.replaceChildren(make("p", { className: `banner is-${tone}` }, ...lines));
    this.#left = SHOWN_MS;
  }
}

/** @param {import("../types.js").Snapshot} picture */
function enemyShows({ enemy, laser, devices }) {
  return Boolean(enemy || laser) || devices.some(({ who }) => who === "enemy");
}

/**
 * @param {import("../types.js").EventView} event
 * @param {import("../types.js").LevelSpec} level
 * @param {import("../types.js").ClientData} arena
 * @returns {News | null}
 */
export function newsOf({ kind, who, note = "", amount }, level, { reads, cons, rules }) {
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
      return good(`Misread: ${reads[note].title}`, "It guessed wrong and is stunned. Strike now.");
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
      return who === "enemy" && level.respawns ? good("Enemy down", "It will be back.") : null;
    case "phase":
      return {
        tone: "enemy",
        title: `Phase ${amount} of ${rules.PHASES}`,
        detail: "It has a new shield.",
      };
    default:
      return null;
  }
}
