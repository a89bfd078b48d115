/** What to call the level in play: one of a run, a round against a shadow, or a drill. */

/** @import { State } from "../net/protocol.js" */

/**
 * @param {Pick<State, "contest" | "coaching" | "level" | "lives">} state
 * @param {import("../types.js").ClientData["levels"]} levels
 * @returns {{stage: string, title: string, goal: string}}
 */
export function billing({ contest, coaching, level, lives }, levels) {
  const { name, goal } = levels[level];
  if (coaching) return { stage: "Drill", title: coaching.title, goal: coaching.answer };
  if (contest.kind !== "shadow") return { stage: `Level ${level}`, title: name, goal };
  const lost = contest.lives - lives;
  return {
    stage: `Round ${contest.won + lost + 1}`,
    title: contest.opponent,
    goal: `First to ${contest.wins} kills. ${fightScore({ contest, lives })}.`,
  };
}

/**
 * A label that ends with the difficulty, which a shadow does not have.
 * @type {(state: Pick<State, "contest" | "difficulty">, ...parts: string[]) => string}
 */
export function withDifficulty({ contest, difficulty }, ...parts) {
  return (contest.kind === "shadow" ? parts : [...parts, difficulty]).join(" · ");
}

/** @param {import("../net/protocol.js").Coaching} coaching */
export function drillGoal({ read }) {
  return read ? "Prove the read wrong" : "Kill it";
}

/** @param {Pick<State, "contest" | "lives">} state */
export function fightScore({ contest, lives }) {
  return `You ${contest.won}, shadow ${contest.lives - lives}`;
}
