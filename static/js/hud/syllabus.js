/** What the HUD can teach, and in which levels. */

import { isRun } from "../net/protocol.js";

/** @import { State } from "../net/protocol.js" */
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
 * @property {boolean} [fact] The same on every device, so it is told only once.
 * @property {string} [perk] The perk that it explains.
 */

const HURT = 0.6;
/** A prop is explained from this near, while there is no enemy to look at. */
const BY_A_PROP = 220;

/** @type {Lesson[]} The most urgent first. */
const CONTROLS = [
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

const PROPS = {
  barrel: "Shoot a barrel and it bursts, hurting anyone near.",
  bell: "Shoot the bell to drown out every sound near it.",
};

/**
 * A run's first level teaches the controls. Later ones teach the newest perk, and the props.
 * @param {Pick<State, "contest" | "coaching" | "stage" | "perks">} state
 * @param {import("../types.js").ClientData["perks"]} perks
 * @param {import("../types.js").ArenaMap} map
 * @returns {Lesson[]} The most urgent first.
 */
export function syllabusFor({ contest, coaching, stage, perks: held }, perks, map) {
  if (coaching) return CONTROLS.filter(({ insists }) => insists);
  if (stage === 1 || !isRun(contest.kind)) return CONTROLS;
  return [
    ...held.slice(-1).map((name) => aboutPerk(name, perks[name])),
    ...Object.entries(PROPS).map(([kind, text]) => aboutProp(kind, text, map)),
  ];
}

/** @type {(name: string, perk: import("../types.js").ClientData["perks"][string]) => Lesson} */
function aboutPerk(name, { text, control }) {
  const actions = control ? [control] : [];
  /** @param {Snapshot} picture */
  const needed = ({ kit, devices }) => {
    if (control === "grenade") return kit.grenades > 0;
    // A decoy that is out can still be used, as by Switch.
    const out = devices.some(({ kind, who }) => kind === "decoy" && who === "player");
    return control !== "decoy" || kit.decoys > 0 || out;
  };
  return { id: `perk ${name}`, actions, text, needed, fact: true, perk: name };
}

/** @type {(kind: string, text: string, map: import("../types.js").ArenaMap) => Lesson} */
function aboutProp(kind, text, { props }) {
  /** @param {Snapshot} picture */
  const needed = ({ me, enemy, goal }) =>
    !enemy &&
    props.some((prop, at) => {
      const left = goal.props?.[at];
      const standing = kind === "barrel" ? Boolean(left) : left !== undefined;
      return prop.kind === kind && standing && Math.hypot(prop.x - me.x, prop.y - me.y) < BY_A_PROP;
    });
  return { id: kind, actions: [], text, needed, fact: true };
}
