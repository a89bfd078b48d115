/** Each button with `data-copy` copies the field whose id it names. */

import { find, show } from "../dom.js";

/** @param {HTMLInputElement} field */
async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // There is no clipboard over plain HTTP, which is how a class plays on its own network.
    return document.execCommand("copy");
  }
}

for (const button of document.querySelectorAll("button")) {
  if (!button.dataset.copy) continue;
  const field = /** @type {HTMLInputElement} */ (find(`#${button.dataset.copy}`));
  field.addEventListener("focus", () => field.select());
  button.addEventListener("click", async () => {
    button.textContent = (await copy(field)) ? "Copied" : "Copy it by hand";
  });
  show(button, true);
}
