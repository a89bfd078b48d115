/** Arrows at the edge of the screen to what matters beyond it. */

import { ahead, bearing } from "../geometry.js";
import { targets } from "./objectives.js";
import { badge, ICONS, pointer } from "./sprites/icons.js";

/** CSS pixels from the edge, which keeps an arrow clear of the HUD. */
const INSET = { x: 44, y: 104 };

/** @param {import("./moment.js").Moment} moment */
export function drawPointers(moment) {
  const { frame, camera, screen, colours } = moment;
  const marks = targets(moment);
  // A narrow screen shows less than the player can see, and must not hide the enemy for it.
  if (frame.enemy) marks.push({ at: frame.enemy, icon: ICONS.enemy, colour: colours.enemy });
  if (frame.mind) marks.push({ at: frame.me, icon: ICONS.enemy, colour: colours.player });

  const middle = { x: camera.width / 2, y: camera.height / 2 };
  const wide = middle.x - INSET.x;
  const tall = middle.y - Math.min(INSET.y, camera.height / 6);
  for (const { at, icon, colour } of marks) {
    if (camera.shows(at.x, at.y)) continue;
    const angle = bearing(middle, camera.toScreen(at.x, at.y));
    // An oval with squarish ends, since the HUD sits in the corners.
    const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
    const place = ahead(middle, angle, ((cos / wide) ** 2.4 + (sin / tall) ** 2.4) ** (-1 / 2.4));
    screen.stamp(badge, colour, place);
    screen.stamp(pointer, colour, place, { angle });
    screen.stamp(icon, colour, place, { scale: 0.85 });
  }
}
