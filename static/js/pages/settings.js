import { mountPanel } from "../settings/panel.js";

mountPanel(/** @type {HTMLElement} */ (document.getElementById("settings")));
