/** Which control a step of the stick leads to. */

const SIDEWAYS_PENALTY = 3;

/**
 * The closest control in a direction, favouring those in line with the starting one.
 * @param {HTMLElement} from
 * @param {HTMLElement[]} controls
 * @param {boolean} across
 * @param {number} sign
 */
export function nearest(from, controls, across, sign) {
  /** @param {HTMLElement} control */
  const spans = (control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    return across
      ? { middle: (left + right) / 2, half: (right - left) / 2, start: top, end: bottom }
      : { middle: (top + bottom) / 2, half: (bottom - top) / 2, start: left, end: right };
  };
  const origin = spans(from);
  let best = { control: /** @type {HTMLElement | null} */ (null), cost: Infinity };
  for (const control of controls) {
    const target = spans(control);
    const ahead = sign * (target.middle - origin.middle);
    const aside = Math.max(0, target.start - origin.end, origin.start - target.end);
    const cost = ahead + aside * (across ? SIDEWAYS_PENALTY : 1 / SIDEWAYS_PENALTY);
    // A large control that lies alongside would take the step from a small one that is in line.
    const beyond = ahead > Math.max(origin.half, target.half);
    if (beyond && cost < best.cost) best = { control, cost };
  }
  return best.control;
}
