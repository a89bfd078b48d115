/** The end of a run, a shadow fight or a drill. */

import { find, show, writeAll } from "../dom.js";
import { showEarned } from "./perk-cards.js";
import { ending, finalWords } from "./wording.js";

/** @import { State } from "../net/protocol.js" */

const LEAVE_AFTER_MS = 4500;

/**
 * @param {HTMLElement} root
 * @param {State} state
 * @param {NonNullable<State["result"]>} result
 * @param {import("../types.js").ClientData} arena
 * @returns {() => void} Goes on to the page that follows.
 */
export function showResult(root, state, result, { levels, perks }) {
  const { outcome, url, retry, verdict } = result;
  const abandoned = outcome === "abandoned";
  root.dataset.outcome = outcome;
  writeAll(root, {
    ...finalWords(state, result),
    label: abandoned ? "" : ending(state, levels),
    verdict,
    speech: state.speech,
    writer: state.speech && state.speech_by,
  });
  show(find(".remembered", root), result.remembered);
  showEarned(find(".earned", root), state.earned, perks);
  const leave = () => location.replace(url);
  if (retry && !abandoned) {
    // The fragment outlasts the redirect, and the new page takes it as the pick.
    find("form", root).setAttribute("action", `${retry}#${state.weapon}`);
  } else {
    setTimeout(leave, abandoned ? 0 : LEAVE_AFTER_MS);
  }
  return leave;
}
