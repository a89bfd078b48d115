/** Arrows to what matters and is out of view: beyond the screen's edge, or under the HUD. */

import { ahead, bearing, distance } from "../../geometry.js";
import { targets } from "../../levels/index.js";
import { seemingEnemies } from "../world/fighters.js";
import { badge, ICONS, pointer } from "../world/sprites/icons.js";
import { crossing, holds } from "./hud-boxes.js";

/** @import { Spot } from "../../geometry.js" */
/** @import { Instant } from "../instant.js" */
/** @import { Box } from "./hud-boxes.js" */

/** CSS pixels from an arrow's centre to its tip, and to the rim of its badge. */
const TIP = 28;
const RIM = 14;
/** Any nearer to the player, and it would hide them. */
const NEAREST = 40;
/** Radians off the straight line, tried in turn when the HUD leaves no room on it. */
const DETOURS = [0, 0.3, -0.3, 0.6, -0.6, 0.9, -0.9, 1.3, -1.3, 1.8, -1.8, Math.PI];

/** @param {Instant} instant */
function whatMatters(instant) {
  const { frame, colours } = instant;
  const marks = targets(instant);
  // A narrow screen shows less than the player can see, and must not hide the enemy for it.
  for (const at of seemingEnemies(instant)) {
    marks.push({ at, icon: ICONS.enemy, colour: colours.enemy });
  }
  if (frame.mind) marks.push({ at: frame.me, icon: ICONS.enemy, colour: colours.player });
  return marks;
}

/** @param {Instant} instant */
export function drawArrows(instant, marks = whatMatters(instant)) {
  const { frame, camera, screen, covers } = instant;
  const view = { left: 0, top: 0, right: camera.width, bottom: camera.height };
  const taken = [...covers];
  const followed = frame.mind?.enemy ?? frame.me;
  const from = camera.toScreen(followed.x, followed.y);
  for (const { at, icon, colour } of marks) {
    const target = camera.toScreen(at.x, at.y);
    if (holds(view, target) && !covers.some((box) => holds(box, target))) continue;
    const place = arrowTo(from, target, view, taken);
    if (!place) continue;
    const { x, y, angle } = place;
    taken.push({ left: x - RIM, top: y - RIM, right: x + RIM, bottom: y + RIM });
    screen.stamp(badge, colour, place);
    screen.stamp(pointer, colour, place, { angle });
    screen.stamp(icon, colour, place, { scale: 0.85 });
  }
}

/**
 * The free spot that is furthest from the player toward the target.
 * @type {(from: Spot, target: Spot, view: Box, taken: Box[]) => (Spot & {angle: number}) | null}
 */
export function arrowTo(from, target, view, taken) {
  for (const detour of DETOURS) {
    const heading = bearing(from, target) + detour;
    const edge = crossing(from, heading, view, -TIP).leaves;
    const furthest = Math.min(edge, Math.max(distance(from, target), NEAREST));
    const free = [furthest, ...taken.map((box) => crossing(from, heading, box, TIP).enters)]
      .filter((length) => length >= NEAREST && length <= furthest)
      .sort((a, b) => b - a)
      .map((length) => ahead(from, heading, length))
      .find((spot) => !taken.some((box) => holds(box, spot, TIP - 1)));
    if (free) return { ...free, angle: bearing(free, target) };
  }
  return null;
}
