/** Importing this keeps the switches of css/tokens.css in step with the settings. */

import { get, keepCurrent } from "./store.js";

keepCurrent(() => {
  const { dataset } = document.documentElement;
  dataset.palette = get("palette");
  dataset.motion = get("motion");
  dataset.speech = get("speech") ? "on" : "off";
});
