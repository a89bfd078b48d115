/** Draws the icons of templates/game/parts/weapon.html. */

import { WEAPONS } from "./index.js";

/** @param {ParentNode} root */
export function drawWeaponIcons(root) {
  for (const [name, { icon }] of Object.entries(WEAPONS)) {
    for (const path of root.querySelectorAll(`[data-icon=${name}]`)) path.setAttribute("d", icon);
  }
}
