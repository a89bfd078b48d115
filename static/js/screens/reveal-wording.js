/** What the enemy had sealed, in words. */

/** @typedef {NonNullable<import("../net/protocol.js").State["reveal"]>} Reveal */

/** @param {Reveal} reveal */
export function matchUp({ weapon, picked, edge }) {
  if (edge === "enemy") return `Its ${weapon} beats your ${picked}.`;
  if (edge === "player") return `Your ${picked} beats its ${weapon}.`;
  return `It has the ${weapon} too.`;
}

/** @param {Reveal} reveal */
export function verdict({ called, expected }) {
  if (called) return "It called you";
  return expected ? `It expected the ${expected}` : "It made no call";
}

/** @param {Reveal} reveal */
export function whereabouts({ side }) {
  if (!side) return "";
  return side === "centre" ? "It is taking the centre." : `It is going to the ${side} side.`;
}

/** @type {(reveal: Reveal) => string[]} Nothing, if it had no theory. */
export function recap(reveal) {
  if (!reveal.theories.length) return [];
  return [`${verdict(reveal)}. ${matchUp(reveal)}`, ...reveal.theories];
}

/** @param {import("../net/protocol.js").State["tally"]} tally */
export function tallied(tally) {
  if (!tally?.total) return "";
  const fights = tally.total === 1 ? "fight" : "fights";
  return `It has out-picked you in ${tally.right} of ${tally.total} ${fights}`;
}
