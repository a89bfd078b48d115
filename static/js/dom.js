/** Building and updating elements. Text always goes in as text. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [properties]
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} selector
 * @param {ParentNode} [root]
 */
export function find(selector, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}.`);
  return element;
}

/** @type {WeakMap<HTMLElement, string>} */
const written = new WeakMap();

/**
 * Leaves unchanged text alone, since the HUD is updated on every frame. It goes by what it last
 * wrote, not by what is there, which a browser's translator may have replaced.
 * @param {HTMLElement} element
 * @param {string | number} text
 */
export function write(element, text) {
  if (written.get(element) === String(text)) return;
  written.set(element, String(text));
  element.textContent = String(text);
}

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} texts By the `data-text` of their places.
 */
export function writeAll(root, texts) {
  for (const [name, text] of Object.entries(texts)) write(find(`[data-text=${name}]`, root), text);
}

/**
 * Sets the `--fill` that bars and rings are drawn from.
 * @param {HTMLElement} element
 * @param {number} share 0 to 1.
 */
export function fill(element, share) {
  const value = Math.min(Math.max(share, 0), 1).toFixed(2);
  if (element.style.getPropertyValue("--fill") !== value)
    element.style.setProperty("--fill", value);
}

/**
 * @param {HTMLElement} element
 * @param {boolean} shown
 */
export function show(element, shown) {
  if (element.hidden === shown) element.hidden = !shown;
}

/** @param {Event} event */
export function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}
