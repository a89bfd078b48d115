/** What the player is busy with, or could use from where they stand. */

import { LEVEL_KINDS } from "../levels/index.js";

const REWARDS = {
  medkit: "for a medkit",
  belief: "and see its guess",
  jam: "and jam a read",
};

/**
 * @param {import("../types.js").Snapshot} picture
 * @param {import("../types.js").LevelSpec} level
 * @param {import("../types.js").ArenaMap} map
 * @param {import("../types.js").ClientData} arena
 * @returns {import("../levels/index.js").Activity | null}
 */
export function activity(picture, level, map, { rules, weapons }) {
  const { me, kit, goal } = picture;
  /** @type {(point: number[]) => boolean} */
  const near = ([x, y]) => Math.hypot(x - me.x, y - me.y) <= rules.USE_RANGE;

  if (me.heal) return { text: "Healing", progress: 1 - me.heal / rules.HEAL_TICKS };
  const forTheGoal = LEVEL_KINDS[level.kind].activity?.(picture, map, rules);
  if (forTheGoal) return forTheGoal;
  const terminal = goal.terminals.find(
    (each) => each.progress < 100 && near(map.terminals[each.lane]),
  );
  if (terminal) {
    const text = `Hold to hack ${REWARDS[terminal.reward]}`;
    return { text, progress: terminal.progress / 100, usable: true };
  }
  if (goal.crate && near(map.crate)) return { text: `Swap to the ${goal.crate}`, usable: true };
  if (me.reload) return { text: "Reloading", progress: 1 - me.reload / weapons[kit.weapon].reload };
  return null;
}
