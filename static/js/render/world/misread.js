/** The enemy has guessed wrong: its eye opens on the floor under the player, and breaks. */

import { ahead, clamp, mix, TURN } from "../../geometry.js";
import { faded, WHITE } from "../engine/colour.js";
import { caption, tintEdges } from "../instant.js";
import { easeOut } from "./effects.js";
import { bracket } from "./sprites/icons.js";
import { shard } from "./sprites/lights.js";

/** @import { Sprite } from "../engine/stamps.js" */
/** @import { Reaction } from "./event-effects.js" */

const SECONDS = 1.6;
/** The share of that time for which the eye is whole. */
const WHOLE = 0.12;
const CRACK = [10, -70, -8, -36, 9, -14, -9, 10, 8, 34, -8, 70];
const RAYS = 18;

/** @type {Sprite[]} The west half and the east. */
export const EYE_HALVES = [-1, 1].map((side) => ({
  size: [250, 124],
  paint(brush, colour) {
    const eye = new Path2D("M-118 0Q0-112 118 0Q0 112-118 0Z");
    brush.within(new Path2D(`M${CRACK.join(" ")}H${side * 125}V-70Z`), () => {
      brush.within(eye, () => {
        brush.box(-125, -62, 250, 124, faded(colour, 0.16)).ring(0, 0, 42, colour, 6);
        brush.line(CRACK, WHITE, 4);
      });
      Object.assign(brush.context, { strokeStyle: colour, lineWidth: 6 });
      brush.context.stroke(eye);
    });
  },
}));

/** @type {Reaction} The viewfinder of a read flies apart. */
export function shatter(event, effects, { colours, camera }) {
  const debris = { seconds: 1.1, scale: 1, spin: 9 };
  effects.spray(bracket, colours.memory, event, { ...debris, count: 4, reach: 220 });
  effects.spray(shard, colours.memory, event, { ...debris, count: 18, reach: 280 });
  effects.ring(event, colours.memory, 50, 300, 0.8, 6);
  camera.shake(0.4);
}

/** @type {Reaction} All that is large lies under the bodies, so that the fight stays in view. */
export function misread(event, effects, instant) {
  shatter(event, effects, instant);
  instant.camera.shake(0.7);
  const at = instant.frame.me;
  effects.add(SECONDS, (age, now) => {
    const { floor, actors, colours: { memory }, calm } = now;
    const alpha = Math.min(1, (1 - age) * 2);
    const apart = calm ? 0.4 : easeOut(clamp((age - WHOLE) / (1 - WHOLE), 0, 1));
    EYE_HALVES.forEach((half, i) => {
      const side = i * 2 - 1;
      const place = { x: at.x + side * apart * 85, y: at.y + apart * 18 };
      floor.stamp(half, memory, place, { angle: side * apart * 0.3, scale: 1.45, alpha });
    });
    if (calm) return;
    const spread = Math.min(1, age * 2.2);
    if (spread === 1) return;
    const out = mix(120, 640, easeOut(spread));
    actors.ring(at, out, memory, 26 * (1 - spread), 0.3 * (1 - spread));
    for (let ray = 0; ray < RAYS; ray++) {
      const angle = (ray * TURN) / RAYS;
      const [inner, outer] = [0.72, ray % 2 ? 0.9 : 1.1].map((n) => ahead(at, angle, out * n));
      actors.line(inner, outer, memory, 3, 1 - spread);
    }
    tintEdges(now, memory, 0.45 * (1 - spread));
  });
  if (instant.scored) showPoints(event, effects, instant);
}

/** @type {Reaction} They rise from the player, on the side that is away from the enemy. */
function showPoints(_, effects, { frame: { me, enemy }, rules, colours }) {
  const side = enemy && enemy.y < me.y ? 1 : -1;
  effects.add(SECONDS, (age, now) => {
    const { frame, camera, calm } = now;
    const y = frame.me.y + side * (60 + 28 / camera.zoom + (calm ? 0 : easeOut(age) * 30));
    const scale = calm ? 1 : mix(0.4, 1, easeOut(Math.min(1, age * 7)));
    const alpha = Math.min(1, (1 - age) * 4);
    const style = { size: 52, scale: scale * Math.min(1, camera.zoom), alpha };
    caption(now, `+${rules.MISREAD_POINTS}`, colours.memory, frame.me.x, y, style);
  });
}
