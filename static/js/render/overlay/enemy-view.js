/** The enemy's mind, laid over the world: where it thinks the player is, and why. */

import { ahead, distance, radians } from "../../geometry.js";
import { caption, pulse } from "../instant.js";
import { badge, ICONS } from "../world/sprites/icons.js";

/** @import { Instant } from "../instant.js" */

const HEAVIEST = 9;

/** The zones in which the enemy expects the player, each with its share of the top weight. */
export function beliefZones(/** @type {Instant} */ { frame, rules }) {
  return (frame.mind?.belief ?? frame.belief ?? []).map(([zone, weight]) => ({
    x: (zone % rules.ZONE_COLUMNS) * rules.ZONE,
    y: Math.floor(zone / rules.ZONE_COLUMNS) * rules.ZONE,
    share: weight / HEAVIEST,
  }));
}

/** @param {Instant} instant */
export function drawBelief(instant) {
  const { actors, colours, rules } = instant;
  const zones = beliefZones(instant);
  if (!zones.length) return;
  for (const { x, y, share } of zones) {
    actors.box(x + 2, y + 2, rules.ZONE - 4, rules.ZONE - 4, colours.memory, 0.05 + share * 0.27);
  }
  const best = zones.reduce((a, b) => (b.share > a.share ? b : a));
  const middle = { x: best.x + rules.ZONE / 2, y: best.y + rules.ZONE / 2 };
  actors.ring(middle, rules.ZONE * 0.4 + pulse(instant, 1) * 4, colours.memory, 2, 0.9);
  if (instant.frame.mind?.sees_player) return;
  caption(instant, "Its best guess", colours.memory, middle.x, best.y + rules.ZONE + 22);
}

/** @param {Instant} instant */
export function drawMind(instant) {
  const { frame, actors, air, colours, rules, level, walls } = instant;
  const enemy = frame.mind?.enemy;
  if (!frame.mind || !enemy) return;

  const facing = radians(enemy.aim, rules);
  for (const side of [-0.5, 0.5]) {
    const angle = facing + side * rules.VIEW_CONE;
    const end = walls.cast(enemy, angle, level.sight);
    actors.line(ahead(enemy, angle, rules.BODY_RADIUS), end, colours.enemy, 1.5, 0.55);
  }
  if (frame.mind.sees_player) actors.ring(frame.me, 40, colours.enemy, 2, 0.9);
  else caption(instant, "Unseen", colours.player, frame.me.x, frame.me.y - 62);
  for (const [x, y] of frame.mind.heard) {
    actors.line(enemy, { x, y }, colours.text, 1, 0.25);
    actors.ring({ x, y }, 22 + pulse(instant, 2) * 8, colours.text, 1.5, 0.6);
    // What it hears of a player in plain sight would only hide them.
    if (distance(frame.me, { x, y }) < rules.BODY_RADIUS * 2) continue;
    air.stamp(badge, colours.text, { x, y }, { alpha: 0.8 });
    air.stamp(ICONS.noise, colours.text, { x, y });
  }
}
