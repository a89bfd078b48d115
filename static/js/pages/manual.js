/** How to play draws the weapons, and names the player's own keys. */

import { make } from "../dom.js";
import { keyFor, layoutKnown } from "../input/names.js";
import { drawWeaponIcons } from "../weapons/icons.js";

drawWeaponIcons(document);

await layoutKnown;
for (const term of document.querySelectorAll("dt")) {
  const actions = /** @type {import("../settings/bindings.js").Action[]} */ (
    term.dataset.actions?.split(" ") ?? []
  );
  term.append(...actions.map((action) => make("kbd", {}, keyFor(action))));
}
