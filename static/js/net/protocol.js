/** The messages of docs/protocol.md. */

/** @typedef {import("../types.js").Snapshot} Snapshot */
/** @typedef {import("../types.js").WeaponName} WeaponName */
/** @typedef {"run" | "daily" | "shadow" | "drill"} ContestKind */
/** @typedef {"easy" | "normal" | "hard"} Difficulty */

/**
 * @typedef {object} PlayConfig
 * @property {number} protocol
 * @property {string} socket
 * @property {string} exchange
 * @property {string} csrf
 * @property {string} briefing
 * @property {string} map
 * @property {number} run
 * @property {ContestKind} kind
 * @property {Difficulty} difficulty
 * @property {string} opponent
 * @property {string} leave
 * @property {import("../types.js").ClientData} arena
 */

/** @typedef {MatchState & import("../types.js").RunShape} State */
/**
 * @typedef {object} MatchState
 * @property {"state"} type
 * @property {"pick" | "countdown" | "playing" | "paused" | "over"} phase
 * @property {string} map
 * @property {number} level Names the goal.
 * @property {number} attempt
 * @property {number} lives
 * @property {WeaponName | null} weapon
 * @property {number} countdown
 * @property {"player" | "silence" | "reconnect" | "rules" | "damaged" | "storage" | null} paused_by
 * @property {number} pauses_left
 * @property {boolean} ranked
 * @property {LastAttempt | null} last
 * @property {string[]} noticed
 * @property {string} taunt
 * @property {Record<string, string>} evidence For each read of the level in play, by its kind.
 * @property {Result | null} result
 * @property {Difficulty} difficulty
 * @property {Contest} contest
 * @property {{right: number, total: number} | null} tally
 * @property {Reveal | null} reveal
 * @property {string} speech
 * @property {string} speech_by The model that wrote the speech or else the taunt, if one did.
 * @property {string[]} changed
 * @property {string} notice
 * @property {Coaching | null} coaching
 */

/**
 * @typedef {{read: string, title: string, task: string, tell: string, answer: string,
 *   seconds: number}} Coaching
 */
/**
 * @typedef {{outcome: "won" | "lost" | "abandoned", score: number, url: string, retry: string,
 *   verdict: string, remembered: boolean}} Result
 */
/**
 * @typedef {{kind: ContestKind, wins: number, won: number, lives: number, opponent: string}}
 *   Contest
 */
/**
 * @typedef {{weapon: WeaponName, picked: WeaponName, side: string | null,
 *   expected: WeaponName | null, called: boolean | null, edge: "enemy" | "player" | null,
 *   theories: string[]}} Reveal
 */

/**
 * @typedef {{level: number, outcome: import("../types.js").Outcome, killed_by: string | null}}
 *   LastAttempt
 */
/**
 * @typedef {{type: "frame", full?: true, ack?: number, backlog?: number, speech?: string,
 *   speech_by?: string}}
 *   FrameHead
 */
/** @typedef {Partial<Snapshot> & FrameHead} Frame */
/**
 * @typedef {{type: "closed", reason: string, message: string, retry: boolean, place?: number}}
 *   Closed
 */

/**
 * @typedef {State | Frame | Closed | {type: "pong", at: number} | {type: "probe", token: number}
 *   | {type: "error", message: string}} ServerMessage
 */

/**
 * @typedef {{type: "input", seq: number, inputs: number[][]}
 *   | {type: "hello", protocol: number, run?: number}
 *   | {type: "pick", weapon: WeaponName, perk?: string} | {type: "pause" | "resume" | "quit"}
 *   | {type: "ping", at: number} | {type: "probe", token: number}} ClientMessage
 */

/**
 * @typedef {object} Transport
 * @property {"websocket" | "http"} name
 * @property {number} roundTrip Milliseconds, as last measured.
 * @property {number} delay How many ticks of frames to hold back, so that they play evenly.
 * @property {(message: ClientMessage) => void} send
 * @property {() => void} close After which it reports nothing more.
 */

/** @typedef {{onMessage: (message: ServerMessage) => void, onLost: () => void}} Listener */

/**
 * Only a fight is named, so that a tab whose run has been replaced joins the new one.
 * @param {PlayConfig} config
 */
export function runToName({ kind, run }) {
  return kind === "run" ? undefined : run;
}

/**
 * A frame leaves out what has not changed. This puts it back.
 * @param {Snapshot | null} before
 * @param {Frame} frame
 * @returns {Snapshot}
 */
export function applyFrame(before, frame) {
  const base = frame.full ? null : before;
  const enemy = frame.enemy ? { ...base?.enemy, ...frame.enemy } : frame.enemy;
  return /** @type {Snapshot} */ ({
    ...base,
    ...frame,
    me: { ...base?.me, ...frame.me },
    enemy: enemy === undefined ? base?.enemy : enemy,
    events: frame.events ?? [],
    speech: frame.speech,
  });
}

/**
 * Whether a contest is five scored levels.
 * @param {ContestKind | "rehearsal"} [kind]
 */
export function isRun(kind) {
  return kind === "run" || kind === "daily";
}
