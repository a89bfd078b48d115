/**
 * The shapes that the server sends: a mirror of arena/world/views.py and arena/client_data.py.
 * Distances are pixels, timers count ticks left, and an aim is 0 to AIM_STEPS - 1.
 */

/** @typedef {"left" | "centre" | "right"} Side */
/** @typedef {"rifle" | "shotgun" | "railgun"} WeaponName */
/** @typedef {"player" | "enemy"} Who */
/** @typedef {"won" | "died" | "timeout" | "abandoned"} Outcome */
/** @typedef {"medkit" | "belief" | "jam"} Reward */
/** @typedef {"unaware" | "searching" | "locked" | "stunned" | "down"} Alert */
/** @typedef {[number, number]} Point */

/**
 * @typedef {"shot" | "beam" | "charge" | "interrupt" | "impact" | "hit" | "death" | "respawn"
 *   | "step" | "dash" | "reload" | "heal" | "healed" | "cancel" | "throw" | "blast" | "decoy"
 *   | "hack" | "task" | "swap" | "core" | "extract" | "ping" | "shield" | "phase" | "read"
 *   | "misread" | "seen_through" | "jam" | "beacon" | "perk" | "click" | "flash" | "pop"
 *   | "bell"} EventKind
 */

/**
 * @typedef {object} EventView
 * @property {EventKind} kind
 * @property {Who} who
 * @property {number} x
 * @property {number} y
 * @property {string} [note]
 * @property {number} [amount]
 * @property {number} [aim]
 * @property {Point} [to]
 * @property {boolean} [heard] Only heard: the position is rough, and there is no aim.
 */

/**
 * @typedef {object} PlayerView
 * @property {number} x
 * @property {number} y
 * @property {number} aim
 * @property {number} hp
 * @property {number} ammo
 * @property {number} cooldown
 * @property {number} charge
 * @property {number} reload
 * @property {number} heal
 * @property {number} dash
 * @property {number} dash_wait
 * @property {number} dash_x
 * @property {number} dash_y
 */

/**
 * @typedef {object} KitView
 * @property {WeaponName} weapon
 * @property {number} medkits
 * @property {number} grenades
 * @property {number} decoys
 * @property {boolean} carrying
 * @property {Record<string, number>} [perks] For each that is carried, seconds until it is ready.
 * @property {boolean} [veiled] Whether a perk hides the viewer.
 * @property {boolean} [blind]
 */

/**
 * @typedef {object} EnemyView
 * @property {number} x
 * @property {number} y
 * @property {number} aim
 * @property {number} hp
 * @property {number} shield
 * @property {WeaponName} weapon
 * @property {number} charge
 * @property {number} reload
 * @property {number} heal
 * @property {number} dash
 */

/**
 * @typedef {object} DeviceView
 * @property {number} id
 * @property {"grenade" | "mine" | "decoy" | "image" | "barrel"} kind
 * @property {Who} who
 * @property {number} x
 * @property {number} y
 * @property {number} timer
 * @property {number} [aim] Present if it is a figure: one that looks like its owner.
 */

/** @typedef {{lane: Side, reward: Reward, progress: number}} TerminalView */

/**
 * @typedef {object} GoalView
 * @property {TerminalView[]} terminals
 * @property {WeaponName | null} crate
 * @property {boolean} core
 * @property {number} extraction
 * @property {number} phase
 * @property {number} enemy_down
 * @property {number[]} [props] For each of the map's props: what a barrel can still take, or 1
 *   while a bell rings. Absent from a level that has none.
 */

/** @typedef {[id: number, x: number, y: number, aim: number, whose: number]} BulletView */

/**
 * @typedef {object} Snapshot
 * @property {number} tick
 * @property {PlayerView} me
 * @property {KitView} kit
 * @property {EnemyView | null} enemy
 * @property {Alert} alert
 * @property {BulletView[]} bullets
 * @property {DeviceView[]} devices
 * @property {[number, number, number, number] | null} laser
 * @property {GoalView} goal
 * @property {[zone: number, weight: number][] | null} belief
 * @property {EventView[]} events
 */

/**
 * @typedef {object} MindView
 * @property {EnemyView | null} enemy
 * @property {boolean} sees_player
 * @property {Point[]} heard
 * @property {[zone: number, weight: number][]} belief
 * @property {string} doing
 * @property {string | null} read
 */

/**
 * @typedef {object} Weapon
 * @property {WeaponName} name
 * @property {number} damage
 * @property {number} range
 * @property {number} cooldown
 * @property {number} magazine
 * @property {number} reload
 * @property {number} best_range
 * @property {WeaponName} beats
 * @property {string} edge
 * @property {number} speed
 * @property {number} pellets
 * @property {number} fan
 * @property {number} spread
 * @property {number} charge
 * @property {number} plate
 * @property {boolean} pierces
 * @property {boolean} interrupts
 */

/**
 * @typedef {object} ArenaMap
 * @property {string} id
 * @property {string} name
 * @property {string} blurb
 * @property {string[]} rows
 * @property {Point} player_spawn
 * @property {Point} enemy_spawn
 * @property {Record<Side, Point>} terminals
 * @property {Record<Side, Point>} exits
 * @property {Point} crate
 * @property {Point} core
 * @property {{id: string, name: string, label: string, x: number, y: number}[]} places
 * @property {{kind: "barrel" | "bell", x: number, y: number}[]} props
 */

/**
 * @typedef {object} LevelSpec
 * @property {number} number
 * @property {string} name
 * @property {string} goal
 * @property {string} brief
 * @property {"kill" | "breach" | "extraction" | "reckoning"} kind
 * @property {boolean} respawns Whether a kill only keeps the enemy down for a while.
 * @property {number} sight
 * @property {number} hack_ticks
 */

/**
 * @typedef {"FIRE" | "DASH" | "RELOAD" | "HEAL" | "USE" | "DECOY" | "GRENADE" | "MINE"} ButtonName
 */

/**
 * @typedef {object} ClientData
 * @property {Record<string, number>} rules The upper-case numbers of arena/rules.py and its peers.
 * @property {Record<ButtonName, number>} buttons
 * @property {Record<WeaponName, Weapon>} weapons
 * @property {Record<string, ArenaMap>} maps
 * @property {Record<string, LevelSpec>} levels
 * @property {Record<string, {title: string, counter: string, answer: string}>} reads
 * @property {Record<string, string>} cons What each trick on the enemy is called.
 * @property {Record<string, Perk>} perks
 * @property {Record<string, Twist>} twists
 */

/**
 * @typedef {object} Perk
 * @property {string} title
 * @property {string} text
 * @property {import("./settings/bindings.js").Action | ""} control The one that uses it, if any.
 * @property {number} reach The distance that its art shows, if it has one.
 */

/**
 * @typedef {object} Twist
 * @property {string} title
 * @property {string} text
 * @property {boolean} minimap
 * @property {number} step_earshot
 * @property {number} medkits
 * @property {number} grenades
 */

/**
 * What the enemy carries for what it has learned, and its marks for how it has been beaten.
 * @typedef {{kit: string[], marks: string[]}} Look
 */

/**
 * The part of a `state` message that tells one run from another.
 * @typedef {object} RunShape
 * @property {number} stage The place in the run, from 1. `level` names the goal.
 * @property {number[]} order The run's levels.
 * @property {string} twist Its name, or "".
 * @property {string[]} perks Those that the player holds.
 * @property {string[]} offer Those to pick from, when a pick is due.
 * @property {string[]} answered Those that the enemy is ready for.
 * @property {string[]} earned Those newly earned by the last attempt.
 * @property {boolean} showdown
 * @property {Look} look
 */

/**
 * One tick of the player's input, as in arena/world/command.py.
 * @typedef {object} Command
 * @property {number} moveX
 * @property {number} moveY
 * @property {number} aim
 * @property {number} buttons
 * @property {number} reach
 */

export {};
