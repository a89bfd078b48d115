/** What the player has to do, and what they are doing, in words. */

/** @typedef {import("../types.js").Snapshot} Snapshot */

const REWARDS = {
  medkit: "for a medkit",
  belief: "and see its guess",
  jam: "and jam a read",
};

/**
 * @param {Snapshot} picture
 * @param {import("../types.js").LevelSpec} level
 * @param {Record<string, number>} rules
 * @returns {{text: string, steps: number[]}} With how far along each step is, 0 to 1.
 */
export function objective({ goal, kit }, level, { BREACH_TERMINALS, PHASES }) {
  switch (level.kind) {
    case "breach": {
      const shares = goal.terminals.map(({ progress }) => progress / 100).sort((a, b) => b - a);
      const done = shares.filter((share) => share >= 1).length;
      const text = `Hack terminals: ${done} of ${BREACH_TERMINALS}`;
      return { text, steps: shares.slice(0, BREACH_TERMINALS) };
    }
    case "extraction": {
      const text = kit.carrying ? "Hold the core at an exit" : "Pick up the core";
      return { text, steps: [Number(kit.carrying), goal.extraction / 100] };
    }
    case "reckoning": {
      const steps = Array.from({ length: PHASES }, (_, at) => Number(at + 1 < goal.phase));
      return { text: `Kill it: phase ${goal.phase} of ${PHASES}`, steps };
    }
    case "kill":
      return { text: "Kill the enemy", steps: [] };
  }
}

/**
 * What the player is busy with, or could use from where they stand.
 * @param {Snapshot} picture
 * @param {import("../types.js").ArenaMap} map
 * @param {import("../types.js").ClientData} arena
 * @returns {{text: string, progress?: number, usable?: true} | null}
 */
export function activity({ me, kit, goal }, map, { rules, weapons }) {
  /** @type {(point: number[], range?: number) => boolean} */
  const near = ([x, y], range = rules.USE_RANGE) => Math.hypot(x - me.x, y - me.y) <= range;

  if (me.heal) return { text: "Healing", progress: 1 - me.heal / rules.HEAL_TICKS };
  if (kit.carrying && Object.values(map.exits).some((exit) => near(exit, rules.EXIT_RADIUS))) {
    return { text: "Extracting: stay here", progress: goal.extraction / 100 };
  }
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
