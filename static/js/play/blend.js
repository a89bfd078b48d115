/** The picture between two snapshots, for live play and for replays. */

import { distance, mix } from "../geometry.js";

/** @import { BulletView } from "../types.js" */

/** Faster than any body moves in a tick: it has respawned. */
const TELEPORT = 60;

/**
 * @template {{x: number, y: number, aim: number}} Body
 * @param {Body} from
 * @param {Body | null | undefined} to
 * @param {number} share
 * @param {number} aimSteps
 * @returns {Body}
 */
export function blendBody(from, to, share, aimSteps) {
  if (!to || distance(from, to) >= TELEPORT) return from;
  const turn = ((to.aim - from.aim + aimSteps * 1.5) % aimSteps) - aimSteps / 2;
  const aim = (from.aim + turn * share + aimSteps) % aimSteps;
  return { ...from, x: mix(from.x, to.x, share), y: mix(from.y, to.y, share), aim };
}

/** @type {(from: BulletView[], to: BulletView[], share: number) => BulletView[]} */
export function blendBullets(from, to, share) {
  return from.map(([id, x, y, aim, whose]) => {
    const [, toX = x, toY = y] = to.find(([other]) => other === id) ?? [];
    return [id, mix(x, toX, share), mix(y, toY, share), aim, whose];
  });
}
