/** The sound of each event, as data. A weapon's shot is with the weapon, in ../weapons/. */

import { WEAPONS } from "../weapons/index.js";
import { INSTRUMENTS } from "./instruments.js";
import { click, notes, partials, saws, strand } from "./strands.js";

/** @import { ClientData, EventView } from "../types.js" */
/** @import { Strand } from "./synth.js" */

/** Seconds into a misread at which its chord lands. */
const LANDS = 0.2;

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
  // The bait is a reload's first click, with no magazine after it.
  click: [click(1800), click(2900, 0.07)],
  heal: [
    strand("highpass", 3000, 6000, 0.5, 0.2, 0, 0.1), ...notes("sine", [392, 466], 0.2, 0.5, 0.16),
  ],
  healed: notes("sine", [523, 698, 784], 0.07, 0.4, 0.22),
  cancel: [click(900), strand("triangle", 420, 260, 0.1, 0.2)],
  throw: [click(2600), strand("bandpass", 900, 400, 0.3, 0.4, 0.04, 0.08)],
  "throw grenade": [click(2600), ...notes("square", [1320, 1320, 1480, 1660], 0.2, 0.09, 0.1)],
  "throw mine": [click(800), ...notes("square", [880, 1320], 0.12, 0.08, 0.09)],
  blast: [
    strand("lowpass", 3600, 60, 1.4, 1.2), strand("sine", 95, 26, 0.9, 1),
    strand("highpass", 2500, 5000, 0.5, 0.12, 0.1),
  ],
  "blast barrel": [
    strand("lowpass", 4200, 50, 1.7, 1.2), strand("sine", 80, 24, 1.1, 1),
    ...partials(50, [[1, 0.25, 0.9], [2.76, 0.16, 0.6], [5.4, 0.1, 0.4]]),
  ],
  bell: partials(67, [[1, 0.2, 1.6], [2, 0.17, 1.3], [2.38, 0.12, 1], [5.4, 0.08, 0.4]]),
  flash: [
    strand("highpass", 1500, 7000, 0.25, 0.8), strand("sine", 240, 70, 0.12, 0.5),
    strand("sine", 3136, 3000, 0.9, 0.07, 0.03, 0.05),
  ],
  pop: [strand("sine", 900, 140, 0.12, 0.5), strand("bandpass", 5000, 1500, 0.3, 0.3, 0.02)],
  perk: notes("sine", [1047, 1568], 0.05, 0.3, 0.13),
  // It works with every step, so it is no more than a breath.
  "perk ventriloquist": [strand("sine", 1568, 2093, 0.12, 0.025, 0, 0.04)],
  "perk switch": [
    strand("bandpass", 4000, 300, 0.3, 0.7), strand("sine", 1047, 262, 0.14, 0.25),
    strand("sine", 262, 1047, 0.2, 0.25, 0.08, 0.1),
  ],
  "perk sleight": [click(3400, 0.05), ...notes("sine", [1568, 2093], 0.06, 0.2, 0.1)],
  "perk possum": [strand("sine", 110, 40, 0.3, 0.7), ...notes("sine", [392, 311], 0.2, 0.6, 0.16)],
  "perk statue": [strand("sine", 784, 392, 0.5, 0.1, 0, 0.15)],
  decoy: [strand("bandpass", 2200, 600, 0.12, 0.5), strand("square", 520, 390, 0.1, 0.08)],
  hack: notes("square", [660, 990, 740], 0.07, 0.07, 0.06),
  task: notes("triangle", [392, 523, 784, 1047], 0.08, 0.45, 0.26),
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
  // The read's note slips up a semitone as glass breaks, and a chord of E flat opens under a peal.
  misread: [
    strand("highpass", 8000, 2500, 0.5, 0.5),
    strand("triangle", 880, 932, LANDS + 0.1, 0.3, 0, 0.02),
    strand("bandpass", 600, 6000, LANDS + 0.04, 0.5, 0, LANDS),
    strand("sine", 156, 39, 1.1, 0.8, LANDS),
    strand("highpass", 5000, 9000, 1.6, 0.16, LANDS),
    ...[51, 58, 63, 67, 70, 75].flatMap((pitch) =>
      saws(pitch, { seconds: 2, gain: 0.07, delay: LANDS, hold: 0.45, cutoff: [5200, 700] }),
    ),
    ...[75, 79, 82, 87, 91, 94, 99].flatMap((pitch, step) =>
      partials(pitch, [[1, 0.2, 1.3], [2, 0.05, 0.5]], { delay: LANDS + step * 0.072 }),
    ),
  ],
  seen_through: notes("sine", [880, 622], 0.12, 0.6, 0.2),
  jam: [strand("square", 1245, 80, 0.5, 0.12), strand("bandpass", 4000, 400, 0.5, 0.35)],
};

/** Sounds of the interface, which have no place in the world. */
const CUES = {
  count: notes("sine", [587], 0, 0.2, 0.3),
  go: notes("triangle", [587, 1175], 0.04, 0.5, 0.3),
  won: notes("triangle", [392, 523, 659, 784, 1047], 0.1, 0.9, 0.24),
  lost: notes("triangle", [311, 262, 208, 156], 0.19, 1, 0.3),
  // The reveal borrows memory's motif: left hanging when it called the pick, resolved when not.
  called: [...notes("sine", [622, 880], 0.11, 1.1, 0.2), strand("sine", 110, 40, 0.5, 0.7)],
  missed: notes("triangle", [622, 784, 932], 0.07, 0.7, 0.24),
  pick: [click(1400), strand("sine", 440, 660, 0.12, 0.2)],
  perk: EVENTS.perk,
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
  // So does a lit barrel's whistle.
  const burns = rules.BARREL_FUSE / rules.TICK_RATE;
  const fuse = [
    strand("highpass", 2500, 6000, burns, 0.4, 0, burns * 0.8),
    strand("square", 700, 2200, burns, 0.1, 0, burns * 0.9),
  ];
  const instruments = Object.entries(INSTRUMENTS).map(([name, { recipe }]) => [name, recipe]);
  return { ...EVENTS, ...CUES, ...Object.fromEntries([...shots, ...instruments]), charge, fuse };
}

/** The names that an event's sound may have, the most particular first. */
export function namesFor(/** @type {EventView} */ { kind, note, who }) {
  return kind === "hit" && who === "player" ? ["hurt"] : [`${kind} ${note}`, kind];
}
