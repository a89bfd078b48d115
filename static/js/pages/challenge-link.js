/** The button beside a challenge link. Browsers allow copying only on HTTPS or localhost. */

import { find, show } from "../dom.js";

const field = /** @type {HTMLInputElement} */ (find("#challenge-link"));
const button = find("#copy-link");

field.addEventListener("focus", () => field.select());
show(button, isSecureContext);
button.addEventListener("click", async () => {
  field.select();
  await navigator.clipboard.writeText(field.value);
  button.textContent = "Copied";
});
