/** Rebinding: choose a slot, then press what should fill it. */

import { make, show } from "../dom.js";
import { PAD_BUTTONS } from "../input/gamepad.js";
import { keyName, layoutKnown } from "../input/names.js";
import {
  ACTION_NAMES,
  actionFor,
  ACTIONS,
  DEFAULT_BINDINGS,
  rebind,
  refusalOf,
} from "./bindings.js";
import { nextPress } from "./next-press.js";
import { get, keepCurrent, set } from "./store.js";

/** @typedef {import("./bindings.js").Action} Action */
/** @typedef {{status: HTMLElement, leftClick: HTMLElement}} Footer */

const HELP = "Choose a key to change it.";

export function bindingsTable() {
  const status = make("p", { className: "muted", role: "status" }, HELP);
  const leftClick = make("button", { type: "button", className: "button" }, "Use left click");
  show(leftClick, false);
  const headings = ["Action", "Key", "Or", "Gamepad"].map((text) =>
    make("th", { scope: "col", className: "label" }, text),
  );
  const rows = ACTIONS.map((action) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, ACTION_NAMES[action]),
      ...[0, 1].map((slot) => make("td", {}, slotButton(action, slot, { status, leftClick }))),
      make("td", { className: "muted" }, PAD_BUTTONS[action]?.name ?? "Left stick"),
    ),
  );
  const reset = make("button", { type: "button", className: "button" }, "Restore default keys");
  reset.addEventListener("click", () => {
    set("bindings", DEFAULT_BINDINGS);
    status.textContent = "The default keys are back.";
  });
  const head = make("thead", {}, make("tr", {}, ...headings));
  const table = make("table", { className: "bindings" }, head, make("tbody", {}, ...rows));
  const footer = make("div", { className: "bindings-footer" }, status, leftClick, keylessWarning());
  return make("section", {}, make("h2", {}, "Controls"), table, reset, footer);
}

/** It stays for as long as an action cannot be done. */
function keylessWarning() {
  const warning = make("p", { className: "is-enemy", role: "status" });
  keepCurrent(() => {
    const keyless = ACTIONS.filter((action) => !get("bindings")[action].some(Boolean));
    warning.textContent = keyless.map((action) => `${ACTION_NAMES[action]} has no key.`).join(" ");
  });
  return warning;
}

/**
 * @param {Action} action
 * @param {number} slot
 * @param {Footer} footer
 */
function slotButton(action, slot, { status, leftClick }) {
  const button = make("button", { type: "button" });
  const refresh = () => {
    const name = keyName(get("bindings")[action][slot]);
    button.textContent = name || "–";
    button.ariaLabel = `${ACTION_NAMES[action]}, key ${slot + 1}: ${name || "none"}`;
  };
  button.addEventListener("click", async () => {
    if (button.classList.contains("waiting")) return;
    button.classList.add("waiting");
    button.focus();
    button.textContent = "Press…";
    status.textContent = "Press a key or mouse button. Backspace clears it, and Esc cancels.";
    show(leftClick, true);
    const code = await nextPress(button, leftClick);
    show(leftClick, false);
    const cancelled = code === null || (code === "Escape" && action !== "pause");
    status.textContent = cancelled ? HELP : assign(action, slot, code);
    button.classList.remove("waiting");
    refresh();
  });
  keepCurrent(refresh);
  void layoutKnown.then(refresh);
  return button;
}

/**
 * @param {Action} action
 * @param {number} slot
 * @param {string} code
 * @returns {string} What came of it.
 */
function assign(action, slot, code) {
  const refusal = code ? refusalOf(code) : "The browser cannot tell which key that is.";
  if (refusal) return `${refusal} Choose another key.`;
  const holder = actionFor(get("bindings"), code);
  set("bindings", rebind(get("bindings"), action, slot, code === "Backspace" ? "" : code));
  const changed = holder && holder !== action ? [action, holder] : [action];
  const sentences = changed.map((each) => {
    const keys = get("bindings")[each].filter(Boolean).map(keyName).join(" or ");
    return keys && `${ACTION_NAMES[each]} is now ${keys}.`;
  });
  return sentences.filter(Boolean).join(" ") || HELP;
}
