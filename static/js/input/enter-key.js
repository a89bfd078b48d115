/** Enter presses a menu's default button, unless something else has the focus. */

const FOCUSABLE = "a, button, input, select, summary, textarea, [tabindex]:not([tabindex='-1'])";

/** @param {() => Element | null} root The open menu, or null while there is none. */
export function acceptOnEnter(root) {
  addEventListener("keydown", (event) => {
    const menu = root();
    if (!menu || event.key !== "Enter" || event.repeat || event.defaultPrevented) return;
    const focused = event.target instanceof Element ? event.target.closest(FOCUSABLE) : null;
    // Browsers give Enter no meaning on a switch, and people expect it to flip.
    if (focused && focused.getAttribute("role") !== "switch") return;
    const pressed = focused ?? menu.querySelector("[data-accept]");
    if (!(pressed instanceof HTMLElement)) return;
    event.preventDefault();
    pressed.click();
  });
}
