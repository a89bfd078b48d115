/** What every page outside the arena does: apply the settings, and answer Enter and a gamepad. */

import "../settings/apply.js";
import { steerMenus } from "../input/gamepad-menu.js";

/** These give Enter a meaning of their own. */
const OWNS_ENTER = "a, button, input, select, summary, textarea";

addEventListener("keydown", (event) => {
  const handled = event.target instanceof Element && event.target.closest(OWNS_ENTER);
  if (event.key !== "Enter" || event.repeat || event.defaultPrevented || handled) return;
  /** @type {HTMLElement | null} */ (document.querySelector("[data-accept]"))?.click();
});

steerMenus({ root: () => document.body, onBack: () => history.back() });
