/** What every page outside the arena does: apply the settings, and answer each kind of device. */

import "../settings/apply.js";
import { allowCrowdedTaps } from "../input/crowded-taps.js";
import { acceptOnEnter } from "../input/enter-key.js";
import { steerMenus } from "../input/gamepad-menu.js";

const root = () => document.body;

acceptOnEnter(root);
allowCrowdedTaps(root);
steerMenus({ root, onBack: () => history.back() });

// A browser may keep a whole page for its Back button, whatever the page's headers say, and the
// player who opened it may have signed out since.
addEventListener("pageshow", (event) => {
  if (!event.persisted) return;
  document.body.hidden = true;
  location.reload();
});
