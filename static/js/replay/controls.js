/** The replay's buttons and keys. */

import { find } from "../dom.js";

const SKIP_SECONDS = 5;

/** @param {import("./viewer.js").Viewer} viewer */
export function connectControls(viewer) {
  const attempt = /** @type {HTMLSelectElement} */ (find("#attempt"));
  const speed = /** @type {HTMLSelectElement} */ (find("#speed"));
  const seek = /** @type {HTMLInputElement} */ (find("#seek"));
  // Only the run's owner has this button.
  const enemyView = document.getElementById("enemy-view");

  attempt.append(...viewer.config.attempts.map(({ ending }, index) => (
    new Option(viewer.titleOf(index) + (ending ? `: ${ending}` : ""))
  )));

  /** @param {number} by */
  function changeSpeed(by) {
    if (speed.options[speed.selectedIndex + by]) speed.selectedIndex += by;
    viewer.speed = Number(speed.value);
  }

  function switchView() {
    if (!enemyView) return;
    viewer.enemyView = !viewer.enemyView;
    enemyView.ariaPressed = String(viewer.enemyView);
  }

  changeSpeed(0);
  attempt.addEventListener("change", () => viewer.open(attempt.selectedIndex));
  speed.addEventListener("change", () => changeSpeed(0));
  seek.addEventListener("input", () => viewer.seek(seek.valueAsNumber));
  enemyView?.addEventListener("click", switchView);
  find("#toggle").addEventListener("click", () => viewer.toggle());
  find("#stage").addEventListener("click", () => viewer.toggle());
  find("#retry").addEventListener("click", () => viewer.retry());

  /** @type {Record<string, () => void>} */
  const keys = {
    " ": () => viewer.toggle(),
    arrowleft: () => viewer.skip(-SKIP_SECONDS),
    arrowright: () => viewer.skip(SKIP_SECONDS),
    "-": () => changeSpeed(-1),
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
    p: () => viewer.open(viewer.attempt - 1),
    n: () => viewer.open(viewer.attempt + 1),
    e: switchView,
  };
  // A control that was reached by Tab keeps its own keys. One that was only clicked does not.
  let clicked = false;
  addEventListener("pointerdown", () => (clicked = true));
  addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (key === "Tab") clicked = false;
    const action = keys[key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    if (usesKey(target, key)) {
      if (!clicked) return;
      /** @type {HTMLElement} */ (target).blur();
    }
    event.preventDefault();
    action();
  });
}

/** @type {(control: EventTarget | null, key: string) => boolean} */
function usesKey(control, key) {
  if (control instanceof HTMLSelectElement) return key === " " || key.startsWith("Arrow");
  return control instanceof HTMLButtonElement && key === " ";
}
