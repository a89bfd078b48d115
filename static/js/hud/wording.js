/** Words for the HUD and the screens. */

const FEW_PAUSES = 10;

/** @typedef {"reconnect" | "reload" | "leave" | "debrief"} Mend */
/** @typedef {{title: string, action: string, mend: Mend}} Notice */

/** @type {Record<string, Notice>} By the reason for which the connection closed. */
const CLOSED = {
  lost: { title: "Connection lost", action: "Try now", mend: "reconnect" },
  full: { title: "The arena is full", action: "Try now", mend: "reconnect" },
  "taken-over": { title: "Playing in another tab", action: "Play here", mend: "reconnect" },
  idle: { title: "Still there?", action: "Carry on", mend: "reconnect" },
  protocol: { title: "Out of date", action: "Reload", mend: "reload" },
  "no-run": { title: "Run over", action: "To the briefing", mend: "leave" },
  "signed-out": { title: "Signed out", action: "Leave the arena", mend: "leave" },
};

/**
 * A run can end without the page hearing how. It has a debrief unless none of it was played.
 * @type {(reason: string, played: boolean) => Notice}
 */
export function closedNotice(reason, played) {
  const notice = CLOSED[reason] ?? CLOSED.lost;
  return reason === "no-run" && played ? { ...notice, action: "Debrief", mend: "debrief" } : notice;
}

/** @param {number} seconds */
export function clockTime(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/** @param {import("../net/protocol.js").LastAttempt} last */
export function ending({ level, outcome, killed_by: cause }) {
  if (outcome === "won") return `Level ${level} cleared`;
  if (outcome === "timeout") return "Out of time";
  return cause ? `Killed by ${cause.startsWith("own") ? "your" : "its"} ${cause}` : "Killed";
}

/** @param {import("../net/protocol.js").State} state */
export function pauseNote({ paused_by: cause, pauses_left: left, ranked }) {
  const notes = [
    cause === "silence" && "The connection went quiet, so the level stopped.",
    cause === "reconnect" && "The level is as you left it.",
    cause === "rules" && "The game was updated, so this level starts again at no cost.",
    !ranked && "This run is not ranked.",
    ranked && left <= FEW_PAUSES && `Pauses left before this run is unranked: ${left}.`,
  ];
  return notes.filter(Boolean).join(" ");
}
