/** News that crosses the screen: reads played and misread, and turns in the level. */

import { make } from "../dom.js";
import { LEVEL_KINDS } from "../levels/index.js";

/** @typedef {{tone: "memory" | "player" | "enemy", title: string, detail: string}} News */

const SHOWN_MS = 3800;

/** Only the newest is shown: a stack of them would hide the fight. */
export class Banners {
  /** @type {Record<string, string>} Why the enemy holds each of its reads, by their kind. */
  evidence = {};
  #left = 0;
  #overtime = false;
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
    this.#overtime = false;
    this.#root.replaceChildren();
  }

  /**
   * @param {import("../types.js").Snapshot} picture
   * @param {import("../types.js").LevelSpec} level
   * @param {number} elapsed
   */
  update({ events, tick }, level, elapsed) {
    this.#left -= elapsed;
    if (this.#left <= 0) this.#root.firstChild?.remove();
    for (const event of events) {
      const news = newsOf(event, level, this.#arena);
      if (news) this.#show(news, event.kind === "read" ? this.evidence[event.note ?? ""] : "");
    }
    if (!this.#overtime && tick >= this.#arena.rules.OVERTIME) {
      this.#overtime = true;
      this.#show({
        tone: "enemy",
        title: "Overtime",
        detail: "You are both pinged on the minimap.",
      });
    }
  }

  /** @param {News} news */
  #show({ tone, title, detail }, evidence = "") {
    const lines = [make("strong", {}, title), make("em", {}, evidence), make("span", {}, detail)];
    this.#root.replaceChildren(make("p", { className: `banner is-${tone}` }, ...lines));
    this.#left = SHOWN_MS;
  }
}

/**
 * @param {import("../types.js").EventView} event
 * @param {import("../types.js").LevelSpec} level
 * @param {import("../types.js").ClientData} arena
 * @returns {News | null}
 */
export function newsOf({ kind, who, note = "", amount }, level, { reads, rules }) {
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
      return good("Core taken", "It heard. You are slower now, and cannot dash.");
    case "death":
      return who === "enemy" && LEVEL_KINDS[level.kind].enemyReturns
        ? good("Enemy down", "It will be back.")
        : null;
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
