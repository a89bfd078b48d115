/** What every page outside the arena does: apply the settings, and answer each kind of device. */

import "../settings/apply.js";
import { allowCrowdedTaps } from "../input/crowded-taps.js";
import { acceptOnEnter } from "../input/enter-key.js";
import { steerMenus } from "../input/gamepad-menu.js";

/** Not found by `:popover-open`, at which a browser with no popovers throws. */
function openPopover() {
  const all = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[popover]"));
  return [...all].find((one) => one.popover && one.offsetWidth);
}

function back() {
  const popover = openPopover();
  if (popover) popover.hidePopover();
  else history.back();
}

const root = () => openPopover() ?? document.body;

acceptOnEnter(root);
allowCrowdedTaps(root);
steerMenus({ root, onBack: back });

// A browser may keep a whole page for its Back button, whatever the page's headers say, and the
// player who opened it may have signed out since.
addEventListener("pageshow", (event) => {
  if (!event.persisted) return;
  document.body.hidden = true;
  location.reload();
});
