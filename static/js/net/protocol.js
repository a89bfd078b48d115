/** The messages of docs/protocol.md. */

/** @typedef {import("../types.js").Snapshot} Snapshot */
/** @typedef {import("../types.js").WeaponName} WeaponName */

/**
 * @typedef {object} PlayConfig
 * @property {number} protocol
 * @property {string} socket
 * @property {string} exchange
 * @property {string} csrf
 * @property {string} briefing
 * @property {string} map
 * @property {import("../types.js").ClientData} arena
 */

/**
 * @typedef {object} State
 * @property {"state"} type
 * @property {"pick" | "countdown" | "playing" | "paused" | "over"} phase
 * @property {string} map
 * @property {number} level
 * @property {number} attempt
 * @property {number} lives
 * @property {WeaponName | null} weapon
 * @property {number} countdown
 * @property {"player" | "silence" | "reconnect" | "rules" | null} paused_by
 * @property {number} pauses_left
 * @property {boolean} ranked
 * @property {LastAttempt | null} last
 * @property {string[]} noticed
 * @property {string} taunt
 * @property {Record<string, string>} evidence For each read of the level in play, by its kind.
 * @property {{outcome: "won" | "lost" | "abandoned", score: number, url: string} | null} result
 */

/**
 * @typedef {{level: number, outcome: import("../types.js").Outcome, killed_by: string | null}}
 *   LastAttempt
 */
/** @typedef {{type: "frame", full?: true, ack?: number, backlog?: number}} FrameHead */
/** @typedef {Partial<Snapshot> & FrameHead} Frame */
/** @typedef {{type: "closed", reason: string, message: string, retry: boolean}} Closed */

/**
 * @typedef {State | Frame | Closed | {type: "pong", at: number} | {type: "probe", token: number}
 *   | {type: "error", message: string}} ServerMessage
 */

/**
 * @typedef {{type: "input", seq: number, inputs: number[][]} | {type: "hello", protocol: number}
 *   | {type: "pick", weapon: WeaponName} | {type: "pause" | "resume" | "quit"}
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
  });
}
