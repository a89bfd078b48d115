/** How to play names the player's own keys. */

import { make } from "../dom.js";
import { keyFor, layoutKnown } from "../input/names.js";

await layoutKnown;
for (const term of document.querySelectorAll("dt")) {
  const actions = /** @type {import("../settings/bindings.js").Action[]} */ (
    term.dataset.actions?.split(" ") ?? []
  );
  term.append(...actions.map((action) => make("kbd", {}, keyFor(action))));
}
