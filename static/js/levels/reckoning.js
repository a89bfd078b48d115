/** Kill the enemy once in each phase. */

/** @type {import("./index.js").LevelKind} */
export const reckoning = {
  objective: ({ goal }, { PHASES }) => ({
    text: `Kill it: phase ${goal.phase} of ${PHASES}`,
    steps: Array.from({ length: PHASES }, (_, at) => Number(at + 1 < goal.phase)),
  }),
};
