/** Arrows to what matters and is out of view: beyond the screen's edge, or under the HUD. */

import { ahead, bearing } from "../../geometry.js";
import { targets } from "../../levels/index.js";
import { badge, ICONS, pointer } from "../world/sprites/icons.js";
import { crossing, holds } from "./hud-boxes.js";

/** @import { Spot } from "../../geometry.js" */
/** @import { Box } from "./hud-boxes.js" */

/** CSS pixels from an arrow's centre to its tip, and to the rim of its badge. */
const TIP = 28;
const RIM = 14;

/** @param {import("../moment.js").Moment} moment */
export function drawArrows(moment) {
  const { frame, camera, screen, colours, covers } = moment;
  const marks = targets(moment);
  // A narrow screen shows less than the player can see, and must not hide the enemy for it.
  if (frame.enemy) marks.push({ at: frame.enemy, icon: ICONS.enemy, colour: colours.enemy });
  if (frame.mind) marks.push({ at: frame.me, icon: ICONS.enemy, colour: colours.player });

  const view = { left: 0, top: 0, right: camera.width, bottom: camera.height };
  const taken = [...covers];
  for (const { at, icon, colour } of marks) {
    const target = camera.toScreen(at.x, at.y);
    if (holds(view, target) && !covers.some((box) => holds(box, target))) continue;
    const place = arrowTo(target, view, taken);
    const { x, y, angle } = place;
    taken.push({ left: x - RIM, top: y - RIM, right: x + RIM, bottom: y + RIM });
    screen.stamp(badge, colour, place);
    screen.stamp(pointer, colour, place, { angle });
    screen.stamp(icon, colour, place, { scale: 0.85 });
  }
}

/**
 * As far from the middle of the view toward the target as there is room.
 * @type {(target: Spot, view: Box, taken: Box[]) => Spot & {angle: number}}
 */
export function arrowTo(target, view, taken) {
  const middle = { x: view.right / 2, y: view.bottom / 2 };
  const angle = bearing(middle, target);
  const stops = taken
    .map((box) => crossing(middle, angle, box, TIP))
    .filter(({ enters, leaves }) => enters > 0 && enters < leaves)
    .map(({ enters }) => enters);
  const edge = crossing(middle, angle, view, -TIP).leaves;
  return { ...ahead(middle, angle, Math.min(edge, ...stops)), angle };
}
