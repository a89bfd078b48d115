import { find } from "../dom.js";
import { mountPanel } from "../settings/panel.js";

mountPanel(find("#settings"));
