/** The weapon and the kit's slots. On a touch screen the slots are also the buttons. */

import { fill, find, make, show, write } from "../dom.js";
import { controlName } from "../input/names.js";

/** @typedef {import("../settings/bindings.js").Action} Action */

export class Kit {
  #arena;
  #slots;
  #gun;
  /** What the row of rounds now shows. */
  #rounds = "";

  /**
   * @param {HTMLElement} root
   * @param {import("../types.js").ClientData} arena
   */
  constructor(root, arena) {
    this.#arena = arena;
    this.#slots = /** @type {const} */ (["dash", "heal", "decoy", "grenade", "mine"]).map(
      (action) => {
        const slot = find(`[data-action=${action}]`, root);
        return { action, slot, key: find("kbd", slot), count: find("b", slot) };
      },
    );
    const gun = find("[data-action=reload]", root);
    this.#gun = {
      root: gun,
      name: find(".label", gun),
      key: find("kbd", gun),
      ammo: find("b", gun),
      rounds: find(".rounds", gun),
    };
  }

  /** Name each slot's key or button, on the device in use. */
  nameControls() {
    for (const { key, action } of this.#slots) name(key, action);
    name(this.#gun.key, "reload");
  }

  /** @param {import("../types.js").Snapshot} picture */
  update({ me, kit, devices }) {
    const counts = {
      heal: kit.medkits,
      decoy: kit.decoys,
      grenade: kit.grenades,
      mine: kit.grenades,
    };
    const swaps =
      kit.perks?.switch !== undefined &&
      devices.some(({ kind, who }) => kind === "decoy" && who === "player");
    for (const { action, slot, count } of this.#slots) {
      if (action === "dash") {
        fill(slot, me.dash_wait / this.#arena.rules.DASH_WAIT);
        slot.classList.toggle("spent", kit.carrying || me.dash_wait > 0);
      } else {
        write(count, counts[action]);
        slot.classList.toggle("spent", !counts[action] && !(swaps && action === "decoy"));
      }
    }
    this.#showGun(me, this.#arena.weapons[kit.weapon]);
  }

  /**
   * @param {import("../types.js").PlayerView} me
   * @param {import("../types.js").Weapon} weapon
   */
  #showGun({ ammo, reload }, weapon) {
    const gun = this.#gun;
    write(gun.name, weapon.name);
    write(gun.ammo, ammo);
    gun.root.classList.toggle("low", ammo <= weapon.magazine / 4);
    const loaded = reload ? Math.max(ammo, weapon.magazine * (1 - reload / weapon.reload)) : ammo;
    const rounds = `${Math.ceil(loaded)} of ${weapon.magazine}`;
    if (rounds === this.#rounds) return;
    this.#rounds = rounds;
    if (gun.rounds.childElementCount !== weapon.magazine) {
      gun.rounds.replaceChildren(...Array.from({ length: weapon.magazine }, () => make("i")));
    }
    [...gun.rounds.children].forEach((round, at) => round.classList.toggle("spent", at >= loaded));
  }
}

/**
 * @param {HTMLElement} key
 * @param {Action} action
 */
function name(key, action) {
  const text = controlName(action);
  write(key, text);
  show(key, text !== "");
}
