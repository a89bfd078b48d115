/** Words for the screens. */

import { isRun } from "../net/protocol.js";

/** @import { State } from "../net/protocol.js" */

const FEW_PAUSES = 10;

/** @typedef {"reconnect" | "reload" | "leave" | "debrief"} Remedy */
/** @typedef {{title: string, action: string, remedy: Remedy, detail?: string}} Notice */

/** @type {Record<string, Notice>} By the reason for which the connection closed. */
const CLOSED = {
  lost: { title: "Connection lost", action: "Try now", remedy: "reconnect" },
  full: { title: "The arena is full", action: "Try now", remedy: "reconnect" },
  "taken-over": { title: "Playing in another tab", action: "Play here", remedy: "reconnect" },
  idle: { title: "Still there?", action: "Carry on", remedy: "reconnect" },
  protocol: { title: "Out of date", action: "Reload", remedy: "reload" },
  "no-run": { title: "Run over", action: "To the briefing", remedy: "leave" },
  restored: { title: "The server was restored", action: "Reload", remedy: "reload" },
  unavailable: { title: "The server is in trouble", action: "Try now", remedy: "reconnect" },
  "signed-out": { title: "Signed out", action: "Leave the arena", remedy: "leave" },
};

/**
 * A run can end without the page hearing how. It has a debrief unless none of it was played.
 * @type {(reason: string, played: boolean, kind: State["contest"]["kind"]) => Notice}
 */
export function closedNotice(reason, played, kind) {
  const notice = CLOSED[reason] ?? CLOSED.lost;
  if (reason !== "no-run") return notice;
  const over = { title: "This fight is over", detail: "" };
  if (kind === "shadow") return { ...over, action: "See why", remedy: "debrief" };
  if (!isRun(kind)) return { ...over, action: "Leave", remedy: "leave" };
  return played ? { ...notice, action: "Debrief", remedy: "debrief" } : notice;
}

/**
 * How the last attempt went.
 * @param {Pick<State, "last" | "contest">} state
 * @param {import("../types.js").ClientData["levels"]} levels
 */
export function ending({ last, contest }, levels) {
  if (!last) return "";
  const { level, outcome, killed_by: cause } = last;
  // A drill can end early, or with a kill that does not pass it, so its verdict says how it went.
  if (contest.kind === "drill" && outcome !== "died") return "";
  if (outcome === "timeout") return "Out of time";
  if (outcome !== "won") return cause ? `Killed by ${killer(cause)}` : "Killed";
  const won = isRun(contest.kind) ? `${levels[level].name} cleared` : "Round won";
  return cause ? `${won} as you died: a tie is yours` : won;
}

/** @param {string} cause */
function killer(cause) {
  if (cause === "barrel") return "a barrel";
  if (cause === "own barrel") return "a barrel that you shot";
  return `${cause.startsWith("own") ? "your" : "its"} ${cause}`;
}

/** @type {Record<string, string>} By what paused the level. */
const CAUSES = {
  silence: "The connection went quiet, so the level stopped.",
  reconnect: "The level is as you left it.",
  rules: "The game was updated, so this level starts again at no cost.",
  storage: "The server cannot save just now, so the level stopped. It did not count as a pause.",
  picture:
    "The browser took away the game's graphics, so the level stopped. " +
    "If they do not come back, it goes on with simpler ones.",
};

/**
 * @param {Pick<State, "pauses_left" | "ranked" | "contest" | "notice">} state
 * @param {string | null} cause
 */
export function pauseNote({ pauses_left: left, ranked, contest, notice }, cause) {
  const notes = [
    cause && CAUSES[cause],
    notice,
    !ranked && isRun(contest.kind) && "This run is not ranked.",
    ranked && left <= FEW_PAUSES && `Pauses left before this run is unranked: ${left}.`,
  ];
  return notes.filter(Boolean).join(" ");
}

/**
 * @param {Pick<State, "contest" | "lives" | "showdown">} state
 * @param {NonNullable<State["result"]>} result
 * @returns {{title: string, score: string}}
 */
export function finalWords({ contest, lives, showdown }, { outcome, score }) {
  const { kind, opponent, won } = contest;
  const lost = contest.lives - lives;
  const points = (score ?? 0).toLocaleString("en");
  const words = {
    run: showdown
      ? { won: "Showdown won", lost: "Showdown lost", score: points }
      : { won: "Run complete", lost: "Run over", score: points },
    daily: { won: "Daily run complete", lost: "Daily run over", score: points },
    shadow: { won: "You win", lost: `${opponent} wins`, score: `${won} : ${lost}` },
    drill: { won: "Drill passed", lost: "Drill failed", score: "" },
  }[kind];
  return { title: outcome === "abandoned" ? "Abandoned" : words[outcome], score: words.score };
}
