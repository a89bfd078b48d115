/** What the enemy had sealed, in words. */

/** @import { State } from "../net/protocol.js" */
/** @typedef {NonNullable<State["reveal"]>} Reveal */

/** The pace of a subtitle. */
const WORDS_A_SECOND = 4;

/** @param {Reveal} reveal */
export function matchUp({ weapon, picked, edge }) {
  if (edge === "enemy") return `Its ${weapon} beats your ${picked}.`;
  if (edge === "player") return `Your ${picked} beats its ${weapon}.`;
  return `It has the ${weapon} too.`;
}

/** @param {Reveal} reveal */
export function verdict({ called, expected }) {
  if (called) return "It guessed your pick";
  return expected ? `It expected the ${expected}` : "It made no guess";
}

/**
 * Its first theory, if that can be read in the time. The pause screen has them all.
 * @type {(reveal: Reveal, seconds: number) => string}
 */
export function reason({ theories: [theory = ""] }, seconds) {
  return theory.split(" ").length <= Math.round(seconds * WORDS_A_SECOND) ? theory : "";
}

/** @param {Reveal} reveal */
export function whereabouts({ side }) {
  if (!side) return "";
  return `It heads for the ${side} lane.`;
}

/** @type {(reveal: Reveal, tally: State["tally"]) => string[]} Nothing for a stranger. */
export function recap(reveal, tally) {
  if (!reveal.expected && !reveal.theories.length) return [];
  const lines = [`${verdict(reveal)}. ${matchUp(reveal)}`, ...reveal.theories, tallied(tally)];
  return lines.filter(Boolean);
}

/** @param {State["tally"]} tally */
export function tallied(tally) {
  if (!tally?.total) return "";
  const fights = tally.total === 1 ? "fight" : "fights";
  return `It has out-picked you in ${tally.right} of ${tally.total} ${fights}.`;
}
