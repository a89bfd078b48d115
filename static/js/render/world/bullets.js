/** Bullets in flight, and the laser of an enemy that lies in wait. */

import { ahead, distance, radians } from "../../geometry.js";
import { pulse } from "../instant.js";
import { glow, streak } from "./sprites/lights.js";

const STREAK = 64;
/** Bullets start at a body's centre, and should seem to leave its muzzle. */
const HIDDEN_NEAR = 40;

export class Bullets {
  /** @type {Map<number, import("../../geometry.js").Spot>} Where each was first drawn. */
  #origins = new Map();

  /** @param {import("../instant.js").Instant} instant */
  draw(instant) {
    const { frame, colours, rules, air } = instant;
    const origins = new Map();
    for (const [id, x, y, aim, whose] of frame.bullets) {
      const head = { x, y };
      const shooter = whose ? frame.enemy : frame.me;
      if (shooter && distance(shooter, head) < HIDDEN_NEAR) continue;
      origins.set(id, this.#origins.get(id) ?? head);
      const length = Math.min(distance(origins.get(id), head) + 16, STREAK * 1.3);
      const angle = radians(aim, rules);
      const colour = [colours.player, colours.enemy, colours.memory][whose];
      // Gold ones are heavier too, so that they do not differ by colour alone.
      const pose = { angle, length: length / STREAK, scale: whose === 2 ? 1.6 : 1.1 };
      air.stamp(glow, colour, head, { scale: 0.5, alpha: 0.5, light: true });
      air.stamp(streak, colour, ahead(head, angle, -length / 2), pose);
    }
    this.#origins = origins;
    drawLaser(instant);
  }
}

/** @param {import("../instant.js").Instant} instant */
function drawLaser(instant) {
  const { frame, actors, colours } = instant;
  if (!frame.laser) return;
  const [x1, y1, x2, y2] = frame.laser;
  const [from, to] = [{ x: x1, y: y1 }, { x: x2, y: y2 }];
  actors.line(from, to, colours.memory, 8, 0.08 + pulse(instant, 1.5) * 0.12);
  actors.line(from, to, colours.memory, 1.8, 0.95);
  actors.stamp(glow, colours.memory, to, { scale: 0.5, light: true });
}
