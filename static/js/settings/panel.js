/** The settings' form, for the settings page and the pause screen. */

import { make } from "../dom.js";
import { bindingsTable } from "./bindings-table.js";
import { matchFullscreen } from "./fullscreen.js";
import { get, keepCurrent, reducedMotion, set } from "./store.js";

/** @param {HTMLElement} parent */
export function mountPanel(parent) {
  const fullscreen = toggle(
    "Play in fullscreen",
    () => get("fullscreen"),
    (on) => {
      set("fullscreen", on);
      matchFullscreen();
    },
  );
  const general = make(
    "section",
    {},
    make("h2", {}, "Sound and picture"),
    slider("Volume", "volume"),
    slider("Music", "music"),
    slider("Screen shake", "shake"),
    toggle(
      "Show what the enemy says",
      () => get("speech"),
      (on) => set("speech", on),
    ),
    toggle("Reduce motion", reducedMotion, (on) => set("motion", on ? "reduced" : "full")),
    toggle(
      "Colour-blind-safe palette",
      () => get("palette") === "colour-blind",
      (on) => set("palette", on ? "colour-blind" : "standard"),
    ),
    ...(document.fullscreenEnabled ? [fullscreen] : []),
    toggle(
      "Show ping and frame rate",
      () => get("readout"),
      (on) => set("readout", on),
    ),
    lessonsButton(),
  );
  parent.replaceChildren(make("div", { className: "settings" }, general, bindingsTable()));
}

/**
 * @param {string} label
 * @param {"volume" | "music" | "shake"} name
 */
function slider(label, name) {
  const input = make("input", { type: "range", min: "0", max: "100", step: "5" });
  const figure = make("span", { className: "figure", ariaHidden: "true" });
  input.addEventListener("input", () => set(name, input.valueAsNumber / 100));
  keepCurrent(() => {
    input.valueAsNumber = get(name) * 100;
    figure.textContent = `${input.value}%`;
  });
  return make("label", { className: "setting" }, make("span", {}, label), input, figure);
}

/**
 * @param {string} label
 * @param {() => boolean} isOn
 * @param {(on: boolean) => void} turn
 */
function toggle(label, isOn, turn) {
  const input = make("input", { type: "checkbox", role: "switch" });
  input.addEventListener("change", () => turn(input.checked));
  keepCurrent(() => (input.checked = isOn()));
  return make("label", { className: "setting" }, make("span", {}, label), input);
}

function lessonsButton() {
  const button = make("button", { type: "button", className: "button" }, "Show the hints again");
  button.addEventListener("click", () => set("learned", []));
  keepCurrent(() => (button.disabled = !get("learned").length));
  return button;
}
