/** Browsers make no click of a tap while another finger is down, as a resting thumb often is. */

const PRESSABLE = "a[href], button, label, summary";
/** CSS pixels that a tap may wander, and milliseconds that it may last. */
const SLOP = 16;
const LONGEST = 800;

/** @param {() => Element | null} root The open menu, or null while there is none. */
export function allowCrowdedTaps(root) {
  /** @type {Map<number, {touch: Touch, at: number, crowded: boolean}>} */
  const fingers = new Map();

  addEventListener("touchstart", ({ changedTouches, touches, timeStamp }) => {
    for (const touch of changedTouches) {
      fingers.set(touch.identifier, { touch, at: timeStamp, crowded: false });
    }
    for (const finger of fingers.values()) finger.crowded = touches.length > 1;
  });

  addEventListener("touchend", (event) => {
    for (const { identifier, clientX, clientY, target } of event.changedTouches) {
      const finger = fingers.get(identifier);
      fingers.delete(identifier);
      if (!finger?.crowded || event.timeStamp - finger.at > LONGEST) continue;
      const moved = Math.hypot(clientX - finger.touch.clientX, clientY - finger.touch.clientY);
      const control = target instanceof Element && target.closest(PRESSABLE);
      if (moved > SLOP || !(control instanceof HTMLElement) || !root()?.contains(control)) continue;
      // A browser that does make a click must not make a second.
      if (event.cancelable) event.preventDefault();
      control.click();
    }
  });
}
