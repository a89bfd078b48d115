/** Everything laid over a level while it is played. */

import { fill, find, make, show, write } from "../dom.js";
import { deviceInUse } from "../input/device.js";
import { controlName } from "../input/names.js";
import { LEVEL_KINDS } from "../levels/index.js";
import { isRun } from "../net/protocol.js";
import { holds } from "../render/overlay/hud-boxes.js";
import { LOW_HEALTH } from "../render/overlay/warning-signs.js";
import { get } from "../settings/store.js";
import { activity } from "./activity.js";
import { Banners } from "./banners.js";
import { clockTime } from "./clock.js";
import { billing, drillGoal, fightScore } from "./contest.js";
import { Kit } from "./kit.js";
import { Lessons } from "./lessons.js";
import { showLives } from "./lives.js";
import { HeldPerks } from "./perks.js";
import { Speech } from "./speech.js";
import { syllabusFor } from "./syllabus.js";

/** @typedef {import("../types.js").Snapshot} Snapshot */

const ALERTS = {
  unaware: "unaware",
  searching: "searching",
  locked: "locked on",
  stunned: "stunned",
  down: "down",
};
const READOUT_MS = 500;
/** CSS pixels around the enemy that take in its body and its health bar. */
const ENEMY_ROOM = 44;

export class Hud {
  #root = find("#hud");
  #arena;
  #map;
  /** @type {import("./banners.js").Setting} */
  #setting;
  #kit;
  #perks;
  #banners;
  #lessons;
  #speech;
  #opponent = "Enemy";
  /** Shown in place of the level's objective, in a shadow fight or a drill. */
  #task = "";
  #seconds = 0;
  /** @type {{device: string, bindings: object} | null} What the names of keys were made from. */
  #named = null;
  /** @type {Map<HTMLElement, DOMRect>} */
  #noticeBoxes = new Map();
  #frames = { count: 0, elapsed: 0 };
  #parts = Object.fromEntries(
    [...this.#root.querySelectorAll("[data-part]")].map((part) => [
      part.getAttribute("data-part"),
      /** @type {HTMLElement} */ (part),
    ]),
  );

  /**
   * @param {import("../types.js").ClientData} arena
   * @param {import("../types.js").ArenaMap} map
   */
  constructor(arena, map) {
    this.#arena = arena;
    this.#map = map;
    this.#setting = { level: arena.levels[1], scored: false, showdown: false, minimap: true };
    this.#kit = new Kit(this.#root, arena);
    this.#perks = new HeldPerks(this.#parts.perks, arena);
    this.#banners = new Banners(this.#parts.banners, arena);
    this.#lessons = new Lessons(this.#parts.lesson, arena);
    this.#speech = new Speech(this.#parts.speech);
    // Measured only when something changes size, since asking on every frame forces a layout.
    const notices = [this.#parts.banners, this.#parts.lesson];
    const resizes = new ResizeObserver(() => {
      for (const notice of notices) this.#noticeBoxes.set(notice, notice.getBoundingClientRect());
    });
    for (const element of [this.#root, this.#parts.speech, ...notices]) resizes.observe(element);
  }

  /** @param {import("../net/protocol.js").State} state */
  follow(state) {
    const { phase, level, lives, contest, coaching, showdown, twist } = state;
    showLives(this.#parts.lives, lives, contest.lives);
    // The level that has just ended stays on screen, and keeps its name, until the next begins.
    if (phase === "pick" || phase === "over") return;
    const { stage, title } = billing(state, this.#arena.levels);
    const { TIME_LIMIT, TICK_RATE } = this.#arena.rules;
    const shadow = contest.kind === "shadow";
    this.#setting = {
      level: this.#arena.levels[level],
      scored: isRun(contest.kind),
      showdown,
      minimap: this.#arena.twists[twist]?.minimap ?? true,
    };
    this.#opponent = shadow ? "Shadow" : "Enemy";
    this.#task = shadow ? fightScore(state) : coaching ? drillGoal(coaching) : "";
    this.#seconds = coaching?.seconds ?? TIME_LIMIT / TICK_RATE;
    this.#banners.evidence = state.evidence;
    this.#banners.coaching = coaching;
    this.#lessons.syllabus = syllabusFor(state, this.#arena.perks, this.#map);
    write(this.#parts.level, `${stage} · ${title}`);
    write(this.#parts.coaching, coaching?.task ?? "");
    show(this.#parts.coaching, Boolean(coaching));
  }

  /** @param {string} line What the enemy says as the level opens. */
  begin(line) {
    this.#named = null;
    this.#banners.clear();
    this.#lessons.reset();
    this.#speech.say(line);
  }

  /**
   * @param {string} line
   * @param {string} [by]
   */
  say(line, by) {
    this.#speech.say(line, by);
  }

  /**
   * @param {Snapshot} picture
   * @param {object} now
   * @param {number} now.elapsed
   * @param {boolean} now.playing
   * @param {import("../net/protocol.js").Transport} now.link
   * @param {import("../geometry.js").Spot | null} [now.enemyAt] On the screen, while it is seen.
   */
  update(picture, { elapsed, playing, link, enemyAt }) {
    this.#showHealth(picture.me.hp);
    this.#showClock(picture);
    this.#showObjective(picture);
    this.#showReadout(elapsed, link);
    this.#kit.update(picture);
    this.#perks.update(picture, elapsed);
    this.#nameControls();
    if (!playing) return;
    this.#banners.update(picture, this.#setting, elapsed);
    this.#lessons.update(picture, this.#banners.showing ? 0 : elapsed);
    this.#speech.update(elapsed);
    this.#giveWay(enemyAt);
  }

  /** @param {import("../geometry.js").Spot | null} [enemyAt] */
  #giveWay(enemyAt) {
    for (const [notice, box] of this.#noticeBoxes) {
      const over = enemyAt && !notice.hidden && holds(box, enemyAt, ENEMY_ROOM);
      notice.classList.toggle("gives-way", Boolean(over));
    }
  }

  #nameControls() {
    const [device, bindings] = [deviceInUse(), get("bindings")];
    if (device === this.#named?.device && bindings === this.#named.bindings) return;
    this.#named = { device, bindings };
    this.#kit.nameControls();
    write(this.#parts.pauseKey, controlName("pause"));
  }

  /** @param {number} hp */
  #showHealth(hp) {
    const share = hp / this.#arena.rules.MAX_HP;
    write(this.#parts.hp, hp);
    fill(this.#parts.health, share);
    this.#parts.health.classList.toggle("low", share <= LOW_HEALTH);
  }

  /** @param {Snapshot} picture */
  #showClock({ tick, alert, goal }) {
    const { OVERTIME, PHASES, TICK_RATE } = this.#arena.rules;
    const { clock, alert: chip } = this.#parts;
    const left = Math.max(Math.ceil(this.#seconds - tick / TICK_RATE), 0);
    write(clock, clockTime(left));
    clock.classList.toggle("is-enemy", tick >= OVERTIME);
    const doing = goal.enemy_down ? `back in ${goal.enemy_down}` : ALERTS[alert];
    const shadowed = this.#setting.showdown && goal.phase === PHASES;
    write(chip, `${shadowed ? "Shadow" : this.#opponent} ${doing}`);
    if (chip.dataset.alert !== alert) chip.dataset.alert = alert;
  }

  /** @param {Snapshot} picture */
  #showObjective(picture) {
    const { task, steps, prompt, promptKey, promptText, use } = this.#parts;
    const goal = this.#task
      ? { text: this.#task, steps: [] }
      : LEVEL_KINDS[this.#setting.level.kind].objective(picture, this.#arena.rules);
    write(task, goal.text);
    if (steps.childElementCount !== goal.steps.length) {
      steps.replaceChildren(...goal.steps.map(() => make("span", { className: "bar" })));
    }
    goal.steps.forEach((share, at) => fill(/** @type {HTMLElement} */ (steps.children[at]), share));

    const doing = activity(picture, this.#setting.level, this.#map, this.#arena);
    const key = doing?.usable ? controlName("use") : "";
    show(prompt, doing !== null);
    show(use, Boolean(doing?.usable));
    show(promptKey, key !== "");
    write(promptKey, key);
    write(promptText, doing?.text ?? "");
    fill(prompt, doing?.progress ?? 0);
  }

  /**
   * @param {number} elapsed
   * @param {import("../net/protocol.js").Transport} link
   */
  #showReadout(elapsed, link) {
    show(this.#parts.readout, get("readout"));
    const frames = this.#frames;
    frames.count += 1;
    frames.elapsed += elapsed;
    if (frames.elapsed < READOUT_MS) return;
    const rate = Math.round((frames.count * 1000) / frames.elapsed);
    const via = link.name === "http" ? " · HTTP" : "";
    write(this.#parts.readout, `${Math.round(link.roundTrip)} ms · ${rate} fps${via}`);
    this.#frames = { count: 0, elapsed: 0 };
  }
}
