/** The words between levels. There is time for about thirty. */

import { billing } from "../hud/contest.js";
import { ending } from "./wording.js";

/** @import { State } from "../net/protocol.js" */
/** @import { ClientData } from "../types.js" */

/**
 * @param {State} state
 * @param {ClientData} arena
 */
export function pickWords(state, { levels, twists }) {
  const { last, notice } = state;
  const { stage, title, goal, brief } = billing(state, levels);
  const twist = twists[state.twist];
  return {
    result: ending(state, levels),
    label: stage,
    title,
    // A player who ran out of time may not have known what was wanted.
    goal: last?.outcome === "timeout" ? goal : brief,
    ...occasionOf(state),
    twist: twist?.title ?? "",
    change: twist?.text ?? "",
    notice,
  };
}

/**
 * What is special about the run, which is said once, as it opens.
 * @param {State} state
 */
function occasionOf({ contest, showdown, ranked, last }) {
  if (!last && showdown) return { occasion: "Showdown", stakes: "Win this run to close the case." };
  if (!last && contest.kind === "daily") {
    const stakes = ranked ? "The same for everyone today." : "This try is not ranked.";
    return { occasion: "Daily run", stakes };
  }
  return { occasion: "", stakes: "" };
}

/**
 * One thing from the enemy: a change of plan, or else what it noticed, or else its taunt.
 * @param {Pick<State, "coaching" | "changed" | "noticed" | "speech" | "taunt">} state
 * @param {boolean} speaks Whether the player wants its lines.
 * @returns {{news: string[], speech: string}}
 */
export function intelligence({ coaching, changed, noticed, speech, taunt }, speaks) {
  if (coaching) return { news: [`The tell: ${coaching.tell}`], speech: "" };
  const news = [...changed, ...noticed].slice(0, 1);
  return { news, speech: speaks && !news.length ? speech || taunt : "" };
}
