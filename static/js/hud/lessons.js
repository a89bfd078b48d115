/** Teaches each lesson at the moment that it is needed: a control once for each device. */

import { make, show } from "../dom.js";
import { deviceInUse } from "../input/device.js";
import { controlName } from "../input/names.js";
import { get, set } from "../settings/store.js";
import { perkIcon } from "./perk-icon.js";

/** @typedef {import("../types.js").Snapshot} Snapshot */
/** @typedef {import("./syllabus.js").Lesson} Lesson */

const SHOWN_MS = 7000;
/** For a thing that the player walks past, which would otherwise come up again and again. */
const PASSING_MS = 3500;
/** A lesson outlasts its need by this much, so that it is not snatched away half read. */
const LINGER_MS = 2000;

export class Lessons {
  /** @type {Lesson[]} */
  syllabus = [];
  /** @type {Map<string, number>} How long each has been on screen, by its id. */
  #exposure = new Map();
  /** @type {Lesson | undefined} */
  #lesson;
  #linger = 0;
  /** What is on screen, with its device and keys. */
  #current = "";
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

  reset() {
    this.#exposure.clear();
    this.#lesson = undefined;
    this.#present(undefined);
  }

  /**
   * @param {Snapshot} picture
   * @param {number} elapsed Milliseconds for which a lesson could be seen.
   */
  update(picture, elapsed) {
    const own = picture.events.filter(({ who }) => who === "player");
    const deeds = own.map(({ kind, note }) => (kind === "throw" ? note : kind));
    for (const lesson of this.#unlearned) {
      const enough = lesson.fact && !lesson.perk ? PASSING_MS : SHOWN_MS;
      const seenEnough = !lesson.insists && (this.#exposure.get(lesson.id) ?? 0) > enough;
      if (seenEnough || (lesson.doneBy && deeds.includes(lesson.doneBy)))
        set("learned", [...get("learned"), nameOf(lesson)]);
    }
    const lesson = this.#choose(picture, elapsed);
    if (lesson) this.#exposure.set(lesson.id, (this.#exposure.get(lesson.id) ?? 0) + elapsed);
    this.#present(lesson);
  }

  /**
   * @param {Snapshot} picture
   * @param {number} elapsed
   */
  #choose(picture, elapsed) {
    const left = this.#unlearned;
    const urgent = left.find(({ needed }) => needed(picture, this.#arena));
    this.#linger -= elapsed;
    const lingering = this.#lesson && this.#linger > 0 && left.includes(this.#lesson);
    if (lingering && urgent !== this.#lesson) return this.#lesson;
    this.#linger = LINGER_MS;
    return (this.#lesson = urgent);
  }

  /** @param {Lesson | undefined} lesson */
  #present(lesson) {
    const keys = lesson?.actions.map(controlName).filter(Boolean) ?? [];
    const name = lesson ? `${nameOf(lesson)} ${keys}` : "";
    if (name === this.#current) return;
    this.#current = name;
    show(this.#root, Boolean(lesson));
    const taught = lesson?.perk ? lesson.actions[0] : lesson?.id;
    for (const slot of document.querySelectorAll("[data-action]")) {
      slot.classList.toggle("taught", slot.getAttribute("data-action") === taught);
    }
    if (!lesson) return;
    const text = lesson.instead?.[deviceInUse()] ?? lesson.text;
    this.#root.replaceChildren(...keys.map((key) => make("kbd", {}, key)), make("span", {}, text));
    if (lesson.perk) this.#root.prepend(perkIcon(lesson.perk));
  }

  get #unlearned() {
    return this.syllabus.filter((lesson) => !get("learned").includes(nameOf(lesson)));
  }
}

/** @param {Lesson} lesson */
function nameOf({ id, fact }) {
  return fact ? id : `${deviceInUse()} ${id}`;
}
