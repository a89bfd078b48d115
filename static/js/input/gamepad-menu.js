/** Menus by gamepad: the stick or d-pad moves focus, A presses, B goes back. */

import { nearest } from "./nearest.js";
import { readPads } from "./pads.js";

const CONTROLS = "a[href], button, input:not([type=hidden]), select, summary, [tabindex='0']";
const STICK_THRESHOLD = 0.55;
const FIRST_REPEAT_MS = 380;
const REPEAT_MS = 130;
const SCROLL_STEP = 160;

/** Indexes of the standard mapping. */
const BUTTONS = { press: 0, back: 1, up: 12, down: 13, left: 14, right: 15 };

/** @typedef {keyof typeof BUTTONS} Action */
/** @typedef {Exclude<Action, "press" | "back">} Direction */

/**
 * Lets a gamepad work the controls inside whatever `root` returns.
 * @param {object} options
 * @param {() => Element | null} options.root The open menu, or null while there is none.
 * @param {() => void} [options.onBack]
 */
export function steerMenus({ root, onBack }) {
  /** @type {Action | null} */
  let held = null;
  let repeatAt = Infinity;
  let frame = 0;

  /** @param {number} now */
  function poll(now) {
    const pads = readPads();
    frame = pads.length ? requestAnimationFrame(poll) : 0;
    const action = pads.map(actionOf).find(Boolean) ?? null;
    const fresh = action !== held;
    held = action;
    const menu = root();
    // What was already held when a menu opened belongs to the game, not to the menu.
    if (!menu || !action) repeatAt = Infinity;
    if (!menu || !action || !(fresh || now >= repeatAt)) return;
    document.documentElement.dataset.input = "gamepad";
    if (action === "press" || action === "back") {
      repeatAt = Infinity;
      if (action === "press") press(menu);
      else onBack?.();
    } else {
      repeatAt = now + (fresh ? FIRST_REPEAT_MS : REPEAT_MS);
      move(menu, action);
    }
  }

  function start() {
    if (frame) return;
    // A button still down from the page before must not press anything on this one.
    held = readPads().map(actionOf).find(Boolean) ?? null;
    frame = requestAnimationFrame(poll);
  }

  addEventListener("gamepadconnected", start);
  addEventListener("pointerdown", () => delete document.documentElement.dataset.input);
  start();
}

/**
 * @param {import("./pads.js").Reading} pad
 * @returns {Action | undefined}
 */
function actionOf(pad) {
  const actions = /** @type {Action[]} */ (Object.keys(BUTTONS));
  const pressed = actions.find((action) => pad.buttons[BUTTONS[action]]);
  const [x = 0, y = 0] = pad.axes;
  if (pressed || Math.hypot(x, y) < STICK_THRESHOLD) return pressed;
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? "left" : "right";
  return y < 0 ? "up" : "down";
}

/** @param {Element} menu */
function controlsOf(menu) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (menu.querySelectorAll(CONTROLS))].filter(
    (control) => !control.matches(":disabled, .skip-link") && control.checkVisibility(),
  );
}

/** @param {Element} menu */
function focusedIn(menu) {
  return controlsOf(menu).find((control) => control === document.activeElement);
}

/** @param {Element} menu */
function defaultOf(menu) {
  const controls = controlsOf(menu);
  return controls.find((control) => control.matches("[data-accept]")) ?? controls[0];
}

/** @param {Element} menu */
function press(menu) {
  const control = focusedIn(menu);
  if (control instanceof HTMLInputElement && control.type === "text") control.form?.requestSubmit();
  else if (control instanceof HTMLSelectElement) adjust(control, 1);
  else if (control) control.click();
  else if (defaultOf(menu)?.matches("[data-accept]")) defaultOf(menu)?.click();
  else defaultOf(menu)?.focus();
}

/**
 * @param {Element} menu
 * @param {Direction} direction
 */
function move(menu, direction) {
  const from = focusedIn(menu);
  if (!from) return defaultOf(menu)?.focus();
  const sign = direction === "left" || direction === "up" ? -1 : 1;
  const across = direction === "left" || direction === "right";
  if (across && adjust(from, sign)) return;
  const next = nearest(from, controlsOf(menu), across, sign);
  if (across || !scrollToward(next, sign)) next?.focus();
}

/**
 * Scrolls a step while the next control is far off, so that the text before it can be read.
 * @param {HTMLElement | null} next
 * @param {number} sign
 * @returns {boolean} Whether the page moved.
 */
function scrollToward(next, sign) {
  const top = next?.getBoundingClientRect().top ?? Infinity;
  if (top > -SCROLL_STEP && top < innerHeight + SCROLL_STEP) return false;
  const before = scrollY;
  scrollBy(0, sign * SCROLL_STEP);
  return scrollY !== before;
}

/**
 * Steps a slider or a list.
 * @param {HTMLElement} control
 * @param {number} sign
 * @returns {boolean} Whether the control is one that steps.
 */
function adjust(control, sign) {
  if (control instanceof HTMLInputElement && control.type === "range") {
    control.stepUp(sign);
  } else if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + sign + control.length) % control.length;
  } else {
    return false;
  }
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}
