/** Rebinding: choose a slot, then press what should fill it. */

import { make, swallow } from "../dom.js";
import { PAD_BUTTONS } from "../input/gamepad.js";
import { keyName, layoutKnown } from "../input/names.js";
import { ACTION_NAMES, actionFor, ACTIONS, DEFAULT_BINDINGS, rebind } from "./bindings.js";
import { get, set, subscribe } from "./store.js";

/** @typedef {import("./bindings.js").Action} Action */

const HELP = "Choose a key to change it.";
/** Enter works the menus, and the system swallows what is pressed along with the others. */
const RESERVED = ["", "Enter", "NumpadEnter", "MetaLeft", "MetaRight"];

export function bindingsTable() {
  const status = make("p", { className: "muted", role: "status" }, HELP);
  const headings = ["Action", "Key", "Or", "Gamepad"].map((text) =>
    make("th", { scope: "col", className: "label" }, text),
  );
  const rows = ACTIONS.map((action) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, ACTION_NAMES[action]),
      ...[0, 1].map((slot) => make("td", {}, slotButton(action, slot, status))),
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
  return make("section", {}, make("h2", {}, "Controls"), status, table, reset);
}

/**
 * @param {Action} action
 * @param {number} slot
 * @param {HTMLElement} status
 */
function slotButton(action, slot, status) {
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
    const code = await nextPress(button);
    const cancelled = code === null || (code === "Escape" && action !== "pause");
    status.textContent = cancelled ? HELP : assign(action, slot, code);
    button.classList.remove("waiting");
    refresh();
  });
  refresh();
  subscribe(refresh);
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
  if (RESERVED.includes(code))
    return "That key belongs to the menus or the system. Choose another.";
  const holder = actionFor(get("bindings"), code);
  set("bindings", rebind(get("bindings"), action, slot, code === "Backspace" ? "" : code));
  const changed = holder && holder !== action ? [action, holder] : [action];
  const sentences = changed.map((each) => {
    const keys = get("bindings")[each].filter(Boolean).map(keyName).join(" or ");
    return `${ACTION_NAMES[each]} ${keys ? `is now ${keys}` : "now has no key"}.`;
  });
  return sentences.join(" ");
}

/**
 * Takes the next key or mouse button away from the page.
 * @param {HTMLElement} button
 * @returns {Promise<string | null>} Its code, or null if the player turned to something else.
 */
function nextPress(button) {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  return new Promise((resolve) => {
    /** @param {string | null} code */
    const finish = (code) => {
      listening.abort();
      resolve(code);
    };
    addEventListener(
      "keydown",
      (event) => {
        swallow(event);
        if (!event.repeat) finish(event.code);
      },
      options,
    );
    addEventListener(
      "pointerdown",
      (event) => {
        if (event.pointerType !== "mouse") return finish(null);
        swallow(event);
        swallowRestOfClick();
        finish(`Mouse${event.button}`);
      },
      options,
    );
    button.addEventListener("blur", () => finish(null), options);
  });
}

/** The click that chose a mouse button must not also press what lies under it. */
function swallowRestOfClick() {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  for (const type of ["click", "auxclick", "contextmenu"]) addEventListener(type, swallow, options);
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => listening.abort(), options);
  }
  addEventListener("pointerup", () => setTimeout(() => listening.abort()), options);
}
