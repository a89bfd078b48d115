/** What every page outside the arena does: apply the settings, and answer each kind of device. */

import "../settings/apply.js";
import { allowCrowdedTaps } from "../input/crowded-taps.js";
import { acceptOnEnter } from "../input/enter-key.js";
import { steerMenus } from "../input/gamepad-menu.js";

const root = () => document.body;

acceptOnEnter(root);
allowCrowdedTaps(root);
steerMenus({ root, onBack: () => history.back() });
