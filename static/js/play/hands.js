/** Firing, reloading and healing: a mirror of arena/world/combat.py, so that they show at once. */

/** @typedef {import("./predictor.js").Body} Body */
/** @typedef {Pick<import("../types.js").EventView, "kind" | "note">} Deed */

/**
 * One tick.
 * @param {Body} body
 * @param {number} down The command's buttons.
 * @param {import("../types.js").ClientData} arena
 * @returns {Deed[]}
 */
export function useHands(body, down, { rules, buttons, weapons }) {
  const { FIRE, HEAL, RELOAD } = buttons;
  const weapon = weapons[body.weapon];
  const pressed = down & ~body.held;
  /** @type {Deed[]} */
  const deeds = [];

  const fire = () => {
    body.ammo -= 1;
    body.cooldown = weapon.cooldown;
    deeds.push({ kind: "shot", note: weapon.name });
  };
  /** @param {"heal" | "reload"} task */
  const cancel = (task) => {
    body[task] = 0;
    deeds.push({ kind: "cancel", note: task });
  };

  if (body.cooldown) body.cooldown -= 1;
  if (body.charge) {
    if (!--body.charge) fire();
    return deeds;
  }
  if (body.heal) {
    if (pressed & (FIRE | HEAL)) {
      cancel("heal");
    } else if (!--body.heal) {
      body.hp = Math.min(body.hp + rules.HEAL_HP, rules.MAX_HP);
      body.medkits -= 1;
    }
  } else if (pressed & HEAL && body.medkits && body.hp < rules.MAX_HP) {
    body.heal = rules.HEAL_TICKS;
    body.reload = 0;
    deeds.push({ kind: "heal" });
  } else if (body.reload) {
    if (pressed & FIRE && body.ammo) cancel("reload");
    else if (!--body.reload) body.ammo = weapon.magazine;
  } else if (!body.ammo || (pressed & RELOAD && body.ammo < weapon.magazine)) {
    body.reload = weapon.reload;
    deeds.push({ kind: "reload" });
  }

  if (down & FIRE && body.ammo && !(body.cooldown || body.reload || body.heal)) {
    body.charge = weapon.charge;
    if (weapon.charge) deeds.push({ kind: "charge" });
    else fire();
  }
  return deeds;
}
