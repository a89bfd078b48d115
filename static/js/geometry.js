/** Small sums on points and angles. */

/** @typedef {{x: number, y: number}} Spot */

export const TURN = 2 * Math.PI;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(from: number, to: number, share: number) => number} */
export const mix = (from, to, share) => from + (to - from) * share;

/** @type {(a: Spot, b: Spot) => number} */
export const distance = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);

/** @type {(from: Spot, to: Spot) => number} */
export const bearing = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);

/** @type {(from: Spot, angle: number, length: number) => Spot} */
export const ahead = (from, angle, length) => ({
  x: from.x + Math.cos(angle) * length,
  y: from.y + Math.sin(angle) * length,
});

/** @type {(point: [number, number]) => Spot} */
export const spot = ([x, y]) => ({ x, y });

/** @type {(aim: number, rules: Record<string, number>) => number} */
export const radians = (aim, rules) => (aim / rules.AIM_STEPS) * TURN;

/** @type {(angle: number, rules: Record<string, number>) => number} */
export const aimOf = (angle, { AIM_STEPS }) =>
  (Math.round((angle * AIM_STEPS) / TURN) + AIM_STEPS) % AIM_STEPS;
