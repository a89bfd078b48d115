/** What each event looks like to someone who sees it. */

import { ahead, distance, mix, radians, spot, TURN } from "../../geometry.js";
import { WEAPONS } from "../../weapons/index.js";
import { FLAME, HEALTH, INK, SHIELD, WHITE } from "../engine/colour.js";
import { caption } from "../instant.js";
import { hushed } from "./carried-perks.js";
import { easeOut } from "./effects.js";
import { enterShadow } from "./entrance.js";
import { FIGURE } from "./figure.js";
import { misread, shatter } from "./misread.js";
import { bracket, ICONS } from "./sprites/icons.js";
import { casing, flash, glow, scorch, shard, streak } from "./sprites/lights.js";
import { rewardColour } from "./terminals.js";

/** @import { EventKind, EventView, Reward, WeaponName } from "../../types.js" */
/** @import { Effects } from "./effects.js" */
/** @import { Instant } from "../instant.js" */

/** @typedef {(event: EventView, effects: Effects, instant: Instant) => void} Reaction */

const SPARKS = { count: 5, reach: 46, seconds: 0.28, scale: 0.22, light: true };
const DEBRIS = { count: 14, reach: 130, seconds: 1.1, scale: 1, spin: 9 };
const SHRAPNEL = { count: 15, reach: 215, seconds: 0.5, scale: 0.5, light: true };
const DUST = { count: 5, reach: 34, seconds: 0.4, scale: 0.45 };
const SMOKE = "#8d939c";
/** A beam starts this far from its shooter's centre, clear of any muzzle. */
const BEAM_START = Math.max(...Object.values(WEAPONS).map(({ muzzle }) => muzzle));

/** For words that would otherwise rise through the sign over the enemy's head. */
const below = (/** @type {EventView} */ { x, y }, by = 150) => ({ x, y: y + by });

/** @type {Reaction} */
export function react(event, effects, instant) {
  // A kill and its sequel are always shown, even when the enemy had just slipped out of sight.
  const seen = !event.heard || event.kind === "death" || event.kind === "phase";
  if (seen && !hushed(event, instant)) REACTIONS[event.kind]?.(event, effects, instant);
}

/** @type {Partial<Record<EventKind, Reaction>>} */
const REACTIONS = {
  shot(event, effects, { colours, rules, camera }) {
    const { muzzle, kick } = WEAPONS[/** @type {WeaponName} */ (event.note)];
    const angle = radians(event.aim ?? 0, rules);
    const colour = colours[event.who];
    const reach = muzzle * FIGURE;
    effects.add(0.07, (age, { air, frame }) => {
      const shooter = (event.who === "player" ? frame.me : frame.enemy) ?? event;
      const scale = (0.75 + kick) * (1 - age * 0.4);
      air.stamp(flash, colour, ahead(shooter, angle, reach - 4), { angle, scale });
    });
    effects.light(ahead(event, angle, reach), colour, 70, 0.1);
    const ejected = { count: 1, reach: 55, seconds: 0.7, scale: 1.2, fan: 0.7, spin: 12 };
    effects.spray(casing, "#c8ccd2", ahead(event, angle, 20), { ...ejected, angle: angle + 1.7 });
    if (event.who === "player") camera.shake(kick);
  },

  beam(event, effects, { colours }) {
    if (!event.to) return;
    const end = spot(event.to);
    const angle = Math.atan2(end.y - event.y, end.x - event.x);
    const start = ahead(event, angle, Math.min(BEAM_START, distance(event, end)));
    const colour = event.amount ? colours.memory : colours[event.who];
    effects.add(0.45, (age, { air }) => {
      air.line(start, end, colour, mix(12, 26, age), 0.3 * (1 - age));
      air.line(start, end, colour, 7 * (1 - age), 1 - age);
      air.line(start, end, WHITE, 3 * (1 - age), 1 - age);
    });
    effects.light(end, colour, 80, 0.35);
  },

  impact(event, effects, { colours, rules }) {
    const angle = radians(event.aim ?? 0, rules) + Math.PI;
    effects.spray(streak, colours[event.who], event, { ...SPARKS, count: 3, angle, fan: 2 });
    effects.spray(glow, SMOKE, event, { ...DUST, count: 1, reach: 14, angle, fan: 1 });
  },

  hit(event, effects, { colours, rules, camera }) {
    const angle = radians(event.aim ?? 0, rules);
    // Sparks follow damage, so that a shotgun's pellets do not bury the body that they hit.
    const sparks = { ...SPARKS, count: Math.ceil((event.amount ?? 1) / 3), scale: 0.3 };
    if (event.note) {
      const colour = event.note === "shield" ? SHIELD : WHITE;
      const glancing = { ...sparks, angle: angle + Math.PI, fan: 2.6 };
      effects.spray(streak, colour, ahead(event, angle, -28), glancing);
    } else {
      effects.spray(streak, colours[event.who], event, { ...sparks, reach: 75, angle, fan: 1.2 });
    }
    if (event.who === "player") camera.shake(Math.min(0.3 + (event.amount ?? 0) / 60, 1));
  },

  death(event, effects, { colours, camera }) {
    const colour = colours[event.who];
    effects.mark(scorch, INK, event, 1.2, 12);
    effects.light(event, colour, 210, 0.7);
    effects.light(event, WHITE, 70, 0.25);
    effects.ring(event, colour, 20, 190, 0.7, 7);
    effects.ring(event, WHITE, 10, 110, 0.45);
    effects.spray(shard, colour, event, { ...DEBRIS, scale: 1.3, seconds: 1.6 });
    effects.spray(shard, "#4a5260", event, { ...DEBRIS, count: 8, reach: 90, seconds: 1.6 });
    effects.spray(streak, colour, event, SHRAPNEL);
    camera.shake(0.9);
  },

  blast(event, effects, { rules, camera, frame }) {
    const radius = rules.BLAST_RADIUS;
    effects.mark(scorch, INK, event, 2, 15);
    effects.spray(glow, "#2a2a2e", event, { count: 8, reach: radius, seconds: 1.2, scale: 2 });
    const fire = { count: 9, reach: radius * 0.8, seconds: 0.55, scale: 2.2 };
    effects.spray(glow, FLAME, event, fire);
    effects.light(event, WHITE, radius, 0.2);
    effects.ring(event, WHITE, 30, radius, 0.4, 6);
    effects.spray(streak, FLAME, event, SHRAPNEL);
    camera.shake(Math.max(0, 1.2 - distance(frame.me, event) / 600));
  },

  throw(event, effects, { colours }) {
    if (!event.to || event.note === "mine") return;
    const end = spot(event.to);
    effects.add(0.5, (age, { air }) => {
      for (let along = age; along < Math.min(1, age * 4); along += 0.05) {
        const lift = Math.sin(along * Math.PI) * 50;
        const at = { x: mix(event.x, end.x, along), y: mix(event.y, end.y, along) - lift };
        air.disc(at, 2.5, colours[event.who], 1 - age);
      }
    });
  },

  step(event, effects, { colours, rules, stepEarshot }) {
    // A ripple for each footfall shows the player how loud running is.
    const loudness = stepEarshot / rules.STEP_EARSHOT;
    if (!loudness) return;
    effects.add(0.5, (age, { floor }) => {
      const radius = mix(14, 42 * loudness, easeOut(age));
      floor.ring(event, radius, colours[event.who], 1.5, 0.28 * loudness * (1 - age));
    });
  },

  dash: (event, effects) => effects.spray(glow, SMOKE, event, DUST),

  interrupt(event, effects, { colours, rules }) {
    effects.ring(event, colours[event.who], 44, 14, 0.25);
    effects.words("Jammed", colours.text, below(event), 0.8);
    if (!event.amount) return;
    effects.add(event.amount / rules.TICK_RATE, (age, { air, frame }) => {
      const body = event.who === "player" ? frame.me : (frame.mind?.enemy ?? frame.enemy);
      if (!body?.hp) return;
      const muzzle = ahead(body, radians(body.aim, rules), 48);
      air.stamp(ICONS.cross, colours.text, muzzle, { scale: 1.2 });
      air.dial(muzzle, 18, 1 - age, colours.text);
    });
  },

  flash(event, effects, { rules, calm }) {
    effects.light(event, WHITE, calm ? 120 : 260, 0.35);
    effects.spray(streak, WHITE, event, { ...SHRAPNEL, count: 12 });
    effects.ring(event, WHITE, 10, 150, 0.35, 4);
    if (!event.amount || event.who !== "player") return;
    effects.add(event.amount / rules.TICK_RATE, (age, instant) => {
      const enemy = instant.frame.mind?.enemy ?? instant.frame.enemy;
      if (!enemy) return;
      instant.air.dial(enemy, 40, 1 - age, WHITE);
      caption(instant, "Blinded", WHITE, enemy.x, enemy.y + 72, { size: 17 });
    });
  },

  pop(event, effects, { colours }) {
    effects.ring(event, colours[event.who], 26, 80, 0.35, 4);
    effects.spray(streak, colours[event.who], event, { ...SPARKS, count: 12, reach: 80 });
    effects.spray(glow, SMOKE, event, { ...DUST, scale: 0.9 });
    if (event.who === "enemy") effects.words("A fake", colours.text, event);
  },

  phase(event, effects, instant) {
    const last = event.amount === instant.rules.PHASES;
    if (instant.showdown && last) enterShadow(event, effects, instant);
  },

  healed(event, effects) {
    effects.ring(event, HEALTH, 20, 64, 0.5);
    effects.spray(ICONS.medkit, HEALTH, event, { count: 6, reach: 60, seconds: 0.8, scale: 0.5 });
    if (event.amount) effects.words(`+${event.amount}`, HEALTH, event);
  },

  shield(event, effects) {
    effects.ring(event, SHIELD, 34, 120, 0.5, 5);
    effects.spray(shard, SHIELD, event, DEBRIS);
    effects.words("Shield down", SHIELD, below(event, 185));
  },

  task(event, effects, instant) {
    const colour = rewardColour(/** @type {Reward} */ (event.note), instant);
    effects.ring(event, colour, 30, 260, 0.9, 6);
    effects.light(event, colour, 150, 0.6);
  },

  /** A viewfinder closes on the player: the enemy has seen this before. */
  read(_, effects) {
    effects.add(1.6, (age, { air, frame, colours, calm }) => {
      const closed = calm ? 1 : easeOut(Math.min(1, age * 3));
      const alpha = Math.min(1, age * 10, (1 - age) * 4);
      for (let corner = 0.5; corner < 4; corner++) {
        const angle = (corner * TURN) / 4 + (1 - closed) * 0.7;
        const at = ahead(frame.me, angle, mix(190, 58, closed));
        air.stamp(bracket, colours.memory, at, { angle, alpha });
      }
      air.stamp(glow, colours.memory, frame.me, { scale: 3, alpha: alpha * 0.25, light: true });
    });
  },

  seen_through(event, effects, { colours }) {
    effects.ring(event, colours.memory, 150, 40, 0.5, 4);
  },

  misread,
  jam: shatter,
  respawn: (event, effects, { colours }) => effects.ring(event, colours.enemy, 150, 18, 0.7, 5),
  bell: (event, effects, { colours }) => effects.ring(event, colours.muted, 40, 320, 1.1, 2),
  decoy: (event, effects, { colours }) => effects.ring(event, colours[event.who], 14, 130, 0.7, 2),
  hack: (event, effects, { colours }) => effects.ring(event, colours.text, 70, 190, 0.8, 1.2),
  extract: (event, effects, { colours }) => effects.ring(event, colours.player, 60, 240, 0.8, 2),
  core: (event, effects, { colours }) => effects.ring(event, colours.player, 20, 220, 0.8, 5),
  beacon: (event, effects, { colours }) => effects.ring(event, colours.player, 24, 130, 0.6, 1.5),
  swap: (event, effects, { colours }) => effects.words(event.note ?? "", colours.text, event),
};
