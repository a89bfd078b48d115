/** What to call the level in play: one of a run, a round against a shadow, or a drill. */

import { isRun } from "../net/protocol.js";

/** @import { State } from "../net/protocol.js" */

/**
 * @param {Pick<State, "contest" | "coaching" | "level" | "stage" | "order" | "lives" | "showdown">} state
 * @param {import("../types.js").ClientData["levels"]} levels
 * @returns {{stage: string, title: string, goal: string, brief: string}} `brief` is the goal in a
 *   few words.
 */
export function billing({ contest, coaching, level, stage, order, lives, showdown }, levels) {
  const { name, goal, brief } = levels[level];
  if (coaching) {
    return { stage: "Drill", title: coaching.title, goal: coaching.task, brief: coaching.task };
  }
  if (isRun(contest.kind)) {
    const noun = showdown ? "Showdown" : contest.kind === "daily" ? "Daily" : "Level";
    return { stage: `${noun} ${stage}/${order.length}`, title: name, goal, brief };
  }
  const round = contest.won + contest.lives - lives + 1;
  const score = `First to ${contest.wins} kills. ${fightScore({ contest, lives })}.`;
  return { stage: `Round ${round}`, title: contest.opponent, goal: score, brief: score };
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
  return read ? "Prove the read wrong" : "Answer the lesson";
}

/** @param {Pick<State, "contest" | "lives">} state */
export function fightScore({ contest, lives }) {
  return `You ${contest.won}, shadow ${contest.lives - lives}`;
}
