/** A thumb that came down on a menu, ready for the level, is handed over once play begins. */

/**
 * @param {() => boolean} live
 * @param {(event: PointerEvent) => void} adopt
 */
export function followWaitingThumbs(live, adopt) {
  /** @type {Set<number>} */
  const waiting = new Set();
  /** Whether the fingers that are down have been in the level, and so are not pinching a menu. */
  let played = false;

  addEventListener("pointerdown", ({ pointerType, pointerId, isPrimary }) => {
    played = live() || (played && !isPrimary);
    if (pointerType === "touch" && !live()) waiting.add(pointerId);
  });
  addEventListener("pointermove", (event) => {
    if (live() && waiting.delete(event.pointerId)) adopt(event);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, ({ pointerId }) => waiting.delete(pointerId));
  }

  // Once a browser takes a drag for a scroll, it reports no finger until all have been lifted.
  /** @param {TouchEvent} event */
  const keepFromScrolling = (event) => {
    played ||= live();
    const forTheMenu = !played && (event.touches.length > 1 || needsDragging(event));
    if (!forTheMenu && event.cancelable) event.preventDefault();
  };
  addEventListener("touchmove", keepFromScrolling, { passive: false });
}

/** @param {TouchEvent} event */
function needsDragging(event) {
  const zoomed = (visualViewport?.scale ?? 1) > 1;
  /** @param {EventTarget} part */
  const drags = (part) =>
    part instanceof HTMLInputElement ||
    (part instanceof Element &&
      (part.scrollHeight > part.clientHeight || part.scrollWidth > part.clientWidth) &&
      /auto|scroll/.test(getComputedStyle(part).overflow));
  return zoomed || event.composedPath().some(drags);
}
