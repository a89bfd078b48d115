/** Kill the enemy once. */

/** @type {import("./index.js").LevelKind} */
export const kill = {
  objective: () => ({ text: "Kill the enemy", steps: [] }),
};
