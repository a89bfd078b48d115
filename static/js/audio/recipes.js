/** The sound of each event, as data. A weapon's shot is with the weapon, in ../weapons/. */

import { WEAPONS } from "../weapons/index.js";
import { click, notes, strand } from "./strands.js";

/** @import { ClientData, EventView } from "../types.js" */
/** @import { Strand } from "./synth.js" */

/**
 * Keyed by an event's kind, or by its kind and note where the note changes the sound.
 * @type {Record<string, Strand[]>}
 */
const EVENTS = {
  interrupt: [strand("square", 900, 90, 0.25, 0.16)],
  impact: [strand("bandpass", 3200, 1200, 0.07, 0.3)],
  hit: [strand("triangle", 1500, 1100, 0.08, 0.4), strand("lowpass", 900, 300, 0.08, 0.4)],
  "hit plate": [strand("square", 2300, 2150, 0.12, 0.09), strand("sine", 3400, 3300, 0.2, 0.14)],
  "hit shield": [strand("sine", 700, 1300, 0.14, 0.3), strand("highpass", 6000, 4000, 0.08, 0.15)],
  hurt: [strand("sine", 170, 48, 0.26, 0.9), strand("lowpass", 1400, 200, 0.2, 0.7)],
  death: [
    strand("lowpass", 3000, 80, 1.1, 0.9), strand("sawtooth", 330, 30, 0.9, 0.3),
    strand("sine", 90, 28, 1, 0.8),
  ],
  respawn: [strand("sawtooth", 55, 220, 0.8, 0.25, 0, 0.5)],
  // A wide band with a sharp onset is what ears place best.
  step: [strand("bandpass", 1500, 500, 0.1, 0.95), strand("sine", 130, 65, 0.11, 0.55)],
  dash: [strand("bandpass", 500, 3000, 0.3, 0.7, 0, 0.06)],
  reload: [click(1800), click(1100, 0.16), strand("bandpass", 700, 1600, 0.2, 0.25, 0.3, 0.08)],
  heal: [
    strand("highpass", 3000, 6000, 0.5, 0.2, 0, 0.1), ...notes("sine", [392, 440], 0.2, 0.5, 0.16),
  ],
  healed: notes("sine", [523, 659, 784], 0.07, 0.4, 0.22),
  cancel: [click(900), strand("triangle", 420, 260, 0.1, 0.2)],
  throw: [click(2600), strand("bandpass", 900, 400, 0.3, 0.4, 0.04, 0.08)],
  "throw grenade": [click(2600), ...notes("square", [1320, 1320, 1480, 1660], 0.2, 0.09, 0.1)],
  "throw mine": [click(800), ...notes("square", [880, 1320], 0.12, 0.08, 0.09)],
  blast: [
    strand("lowpass", 3600, 60, 1.4, 1.2), strand("sine", 95, 26, 0.9, 1),
    strand("highpass", 2500, 5000, 0.5, 0.12, 0.1),
  ],
  decoy: [strand("bandpass", 2200, 600, 0.12, 0.5), strand("square", 520, 390, 0.1, 0.08)],
  hack: notes("square", [660, 990, 740], 0.07, 0.07, 0.06),
  task: notes("triangle", [440, 660, 880, 1320], 0.08, 0.45, 0.26),
  swap: [click(900), click(1900, 0.1), strand("sine", 160, 80, 0.15, 0.4)],
  core: [
    strand("sawtooth", 110, 440, 0.6, 0.16, 0, 0.25), ...notes("sine", [440, 880], 0.2, 0.7, 0.2),
  ],
  beacon: notes("sine", [988], 0, 0.3, 0.14),
  extract: [strand("sawtooth", 520, 700, 0.36, 0.1, 0, 0.12)],
  ping: notes("sine", [1175, 1175], 0.22, 0.9, 0.16),
  shield: [
    strand("highpass", 7000, 2000, 0.5, 0.45), ...notes("sine", [1568, 1175, 784], 0.05, 0.3, 0.2),
  ],
  phase: [
    strand("sawtooth", 73, 69, 1.6, 0.28, 0, 0.2), strand("sawtooth", 110, 104, 1.6, 0.2, 0, 0.2),
  ],
  // Memory has one motif: a read leaves it hanging on a tritone, and a misread resolves it.
  read: [
    ...notes("sine", [622, 880, 1245], 0.11, 1.1, 0.2),
    strand("triangle", 78, 78, 1.2, 0.35, 0, 0.2),
  ],
  misread: [
    strand("highpass", 8000, 2500, 0.4, 0.4),
    ...notes("triangle", [622, 784, 932, 1245], 0.07, 0.8, 0.26),
  ],
  seen_through: notes("sine", [880, 622], 0.12, 0.6, 0.2),
  jam: [strand("square", 1245, 80, 0.5, 0.12), strand("bandpass", 4000, 400, 0.5, 0.35)],
};

/** Sounds of the interface, which have no place in the world. */
const CUES = {
  count: notes("sine", [587], 0, 0.2, 0.3),
  go: notes("triangle", [587, 1175], 0.04, 0.5, 0.3),
  won: notes("triangle", [392, 494, 587, 784, 988], 0.1, 0.9, 0.24),
  lost: notes("triangle", [311, 262, 208, 156], 0.19, 1, 0.3),
  // The reveal borrows memory's motif: left hanging when it called the pick, resolved when not.
  called: [...notes("sine", [622, 880], 0.11, 1.1, 0.2), strand("sine", 110, 40, 0.5, 0.7)],
  missed: notes("triangle", [622, 784, 932], 0.07, 0.7, 0.24),
  pick: [click(1400), strand("sine", 440, 660, 0.12, 0.2)],
};

/** @typedef {keyof typeof CUES} Cue */

/**
 * @param {ClientData} arena
 * @returns {Record<string, Strand[]>} Every sound, by name.
 */
export function recipes({ weapons, rules }) {
  const shots = Object.entries(WEAPONS).map(([name, { shot }]) => [`shot ${name}`, shot]);
  // The whine lasts exactly as long as the charge, so that a dodge can be timed by ear.
  const seconds = Math.max(...Object.values(weapons).map(({ charge }) => charge)) / rules.TICK_RATE;
  const charge = [
    strand("sawtooth", 180, 1500, seconds, 0.13, 0, seconds * 0.9),
    strand("sine", 360, 3000, seconds, 0.16, 0, seconds * 0.5),
  ];
  return { ...EVENTS, ...CUES, ...Object.fromEntries(shots), charge };
}

/** The names that an event's sound may have, the most particular first. */
export function namesFor(/** @type {EventView} */ { kind, note, who }) {
  return kind === "hit" && who === "player" ? ["hurt"] : [`${kind} ${note}`, kind];
}
