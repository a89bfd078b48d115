/** The first level teaches each control at the moment that it is needed, once for each device. */

import { make, show } from "../dom.js";
import { deviceInUse } from "../input/device.js";
import { controlName } from "../input/names.js";
import { get, set } from "../settings/store.js";

/** @typedef {import("../types.js").Snapshot} Snapshot */
/** @typedef {import("../settings/bindings.js").Action} Action */

/**
 * @typedef {object} Lesson
 * @property {string} id
 * @property {Action[]} actions Its keys or buttons, which are named before `text`.
 * @property {string} text
 * @property {Partial<Record<import("../input/device.js").Device, string>>} [instead]
 * @property {(picture: Snapshot, arena: import("../types.js").ClientData) => boolean} needed
 * @property {string} [doneBy] The kind or note of the player's event that shows it was learned.
 * @property {boolean} [insists] Stays until it has been done.
 */

const SHOWN_MS = 7000;
/** A lesson outlasts its need by this much, so that it is not snatched away half read. */
const LINGER_MS = 2000;
const HURT = 0.6;

/** @type {Lesson[]} The most urgent first. */
const LESSONS = [
  {
    id: "move",
    actions: ["up", "left", "down", "right"],
    text: "Move, and find the enemy.",
    instead: {
      touch: "Drag on the left to move, and find the enemy.",
      gamepad: "Move with the left stick, and find the enemy.",
    },
    needed: () => true,
    doneBy: "step",
    insists: true,
  },
  {
    id: "fire",
    actions: ["fire"],
    text: "Fire. Aim with the mouse.",
    instead: {
      touch: "Drag on the right to aim, and further to fire.",
      gamepad: "Fire. Aim with the right stick.",
    },
    needed: () => true,
    doneBy: "shot",
    insists: true,
  },
  {
    id: "heal",
    actions: ["heal"],
    text: "Heal behind cover. It can hear you do it.",
    needed: ({ me, kit }, { rules }) => me.hp <= rules.MAX_HP * HURT && kit.medkits > 0,
    doneBy: "heal",
  },
  {
    id: "dash",
    actions: ["dash"],
    text: "Dash out of its line of fire.",
    needed: ({ alert }) => alert === "locked",
    doneBy: "dash",
  },
  {
    id: "reload",
    actions: ["reload"],
    text: "Reload while it cannot see you.",
    needed: ({ me, kit, enemy }, { weapons }) =>
      !enemy && me.ammo <= weapons[kit.weapon].magazine / 2,
    doneBy: "reload",
  },
  {
    id: "grenade",
    actions: ["grenade"],
    text: "Lob a grenade where you aim, even over a wall.",
    needed: ({ enemy, kit }) => enemy !== null && kit.grenades > 0,
    doneBy: "grenade",
  },
  {
    id: "decoy",
    actions: ["decoy"],
    text: "It is hunting you by ear. Throw a decoy to lead it off.",
    needed: ({ alert, kit }) => alert === "searching" && kit.decoys > 0,
    doneBy: "decoy",
  },
  {
    id: "sneak",
    actions: ["sneak"],
    text: "Hold to walk without footsteps.",
    instead: {
      touch: "Tilt the left stick gently to walk without footsteps.",
      gamepad: "Tilt the left stick gently to walk without footsteps.",
    },
    needed: ({ alert, enemy }) => alert === "searching" && !enemy,
  },
];

export class Lessons {
  /** @type {"all" | "basics" | "none"} The basics are those that insist. */
  syllabus = "none";
  /** @type {Map<Lesson, number>} How long each has been on screen. */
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
    if (this.syllabus === "none") return;
    const own = picture.events.filter(({ who }) => who === "player");
    const deeds = own.map(({ kind, note }) => (kind === "throw" ? note : kind));
    for (const lesson of unlearned()) {
      const seenEnough = !lesson.insists && (this.#exposure.get(lesson) ?? 0) > SHOWN_MS;
      if (seenEnough || deeds.includes(lesson.doneBy))
        set("learned", [...get("learned"), nameOf(lesson)]);
    }
    const lesson = this.#choose(picture, elapsed);
    if (lesson) this.#exposure.set(lesson, (this.#exposure.get(lesson) ?? 0) + elapsed);
    this.#present(lesson);
  }

  /**
   * @param {Snapshot} picture
   * @param {number} elapsed
   */
  #choose(picture, elapsed) {
    const left = unlearned().filter(({ insists }) => insists || this.syllabus === "all");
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
    for (const slot of document.querySelectorAll("[data-action]")) {
      slot.classList.toggle("taught", slot.getAttribute("data-action") === lesson?.id);
    }
    if (!lesson) return;
    const text = lesson.instead?.[deviceInUse()] ?? lesson.text;
    this.#root.replaceChildren(...keys.map((key) => make("kbd", {}, key)), make("span", {}, text));
  }
}

/** @param {Lesson} lesson */
function nameOf({ id }) {
  return `${deviceInUse()} ${id}`;
}

function unlearned() {
  return LESSONS.filter((lesson) => !get("learned").includes(nameOf(lesson)));
}
