/** Aiming with a stick, which has a direction but no cursor and far less precision. */

/** @import { Spot } from "../geometry.js" */

/** Radians: an enemy in sight and this near the line of aim draws the aim toward itself. */
const ASSIST_ARC = 0.22;
/** How long a released stick keeps its aim before the player faces the way they walk. */
const HOLD_MS = 1200;
const DEFAULT_THROW = 0.6;

export class StickAim {
  #angle = -Math.PI / 2;
  #aimedAt = -Infinity;
  #throwRange;

  /** @param {number} throwRange */
  constructor(throwRange) {
    this.#throwRange = throwRange;
  }

  /** @param {number} angle */
  face(angle) {
    this.#angle = angle;
  }

  /**
   * @param {{aim: Spot, move: Spot}} sticks
   * @param {Spot} player
   * @param {Spot | null} enemy
   * @param {number} now
   * @returns {Spot} The point in the world that stands in for a cursor.
   */
  target({ aim, move }, player, enemy, now) {
    if (aim.x || aim.y) {
      this.#angle = Math.atan2(aim.y, aim.x);
      this.#aimedAt = now;
    } else if ((move.x || move.y) && now - this.#aimedAt > HOLD_MS) {
      this.#angle = Math.atan2(move.y, move.x);
    }
    let angle = this.#angle;
    let reach = this.#throwRange * DEFAULT_THROW;
    if (enemy) {
      const [x, y] = [enemy.x - player.x, enemy.y - player.y];
      const turn = Math.atan2(y, x) - angle;
      const off = Math.atan2(Math.sin(turn), Math.cos(turn));
      if (Math.abs(off) < ASSIST_ARC) {
        // Fading to nothing at the arc's edge, so that the aim never jumps.
        angle += off * (1 - (off / ASSIST_ARC) ** 2);
        reach = Math.hypot(x, y);
      }
    }
    return { x: player.x + Math.cos(angle) * reach, y: player.y + Math.sin(angle) * reach };
  }
}
