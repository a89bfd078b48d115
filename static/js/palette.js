/** The colours and typefaces of css/tokens.css, for code that draws on a canvas. */

const TOKENS = /** @type {const} */ ([
  "ground", "panel", "raised", "line", "edge", "text", "muted",
  "player", "enemy", "memory", "display", "body", "mono",
]);

/** @typedef {Record<typeof TOKENS[number], string>} Palette */

/** @returns {Palette} The tokens as they stand, with the player's choice of palette applied. */
export function palette() {
  const style = getComputedStyle(document.documentElement);
  const entries = TOKENS.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
  return /** @type {Palette} */ (Object.fromEntries(entries));
}
