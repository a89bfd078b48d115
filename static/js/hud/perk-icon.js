import { find, make } from "../dom.js";

/**
 * A perk's picture, in the colour of the text around it.
 * @param {string} name
 * @param {string} [label] For a picture that stands without the perk's title.
 */
export function perkIcon(name, label) {
  const icon = make("span", { className: "perk-icon" });
  icon.style.setProperty("--icon", `url("${find("#hud").dataset.perkIcons}${name}.svg")`);
  return label ? Object.assign(icon, { role: "img", ariaLabel: label, title: label }) : icon;
}
