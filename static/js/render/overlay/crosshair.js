/** The crosshair or sight line, and the marks that confirm a hit. */

import { ahead, distance, radians, TURN } from "../../geometry.js";
import { INK, SHIELD, WHITE } from "../engine/colour.js";
import { caption } from "../instant.js";

/** @import { Spot } from "../../geometry.js" */
/** @import { Instant } from "../instant.js" */

const MARK_SECONDS = 0.25;
/** Hits this close together add up to one figure. */
const TALLY_SECONDS = 0.8;
/** CSS pixels. */
const DIGIT_WIDTH = 10;

export class Crosshair {
  #bloom = 0;
  #tally = { x: 0, y: 0, amount: 0, colour: WHITE, time: -Infinity };

  /** @type {(event: import("../../types.js").EventView, instant: Instant) => void} */
  notice({ kind, who, x, y, amount = 0, note }, { time, colours }) {
    if (kind === "shot" && who === "player") this.#bloom = 1;
    if (kind !== "hit" || who !== "enemy") return;
    const earlier = time - this.#tally.time < TALLY_SECONDS ? this.#tally.amount : 0;
    const colour = note === "shield" ? SHIELD : note === "plate" ? colours.muted : WHITE;
    this.#tally = { x, y, amount: earlier + amount, colour, time };
  }

  /** @param {Instant} instant */
  draw(instant) {
    const { frame, cursor, camera, step, time } = instant;
    this.#bloom *= Math.exp(-step * 12);
    if (cursor) this.#drawCrosshair(cursor, instant);
    else if (frame.me.hp && !frame.mind) drawSightLine(instant);

    const { x, y, amount, colour } = this.#tally;
    const since = time - this.#tally.time;
    if (since < TALLY_SECONDS) {
      const style = { size: 20, alpha: Math.min(1, (1 - since / TALLY_SECONDS) * 3) };
      // Digit by digit, since each new piece of lettering has to be painted.
      [...String(amount)].forEach((digit, at, digits) => {
        const across = ((at - (digits.length - 1) / 2) * DIGIT_WIDTH) / camera.zoom;
        caption(instant, digit, colour, x + 48 + across, y - 24 - since * 20, style);
      });
    }
    if (since < MARK_SECONDS) {
      const age = since / MARK_SECONDS;
      ticks(instant, cursor ?? camera.toScreen(x, y), 0.5, 9 + age * 7, colour, 1 - age);
    }
  }

  /** @type {(at: Spot, instant: Instant) => void} */
  #drawCrosshair(at, instant) {
    const { screen, camera, frame, arena, colours } = instant;
    const weapon = arena.weapons[frame.kit.weapon];
    const inRange = distance(frame.me, camera.toWorld(at.x, at.y)) <= weapon.range;
    const colour = inRange ? colours.player : colours.muted;
    const gap = 6 + weapon.fan * 18 + this.#bloom * 6;
    ticks(instant, at, 0, gap, colour, inRange ? 1 : 0.7);
    screen.disc(at, 2.6, INK, 0.7);
    screen.disc(at, 1.6, WHITE);
    if (frame.me.reload) screen.dial(at, gap + 13, 1 - frame.me.reload / weapon.reload, WHITE, 2);
  }
}

/**
 * Four strokes round a point, turned by a share of a right angle.
 * @type {(instant: Instant, at: Spot, turned: number, gap: number, colour: string,
 *   alpha: number) => void}
 */
function ticks({ screen }, at, turned, gap, colour, alpha) {
  for (let quarter = turned; quarter < 4; quarter++) {
    const angle = (quarter * TURN) / 4;
    screen.line(ahead(at, angle, gap - 1), ahead(at, angle, gap + 9), INK, 4, alpha * 0.7);
    screen.line(ahead(at, angle, gap), ahead(at, angle, gap + 8), colour, 2, alpha);
  }
}

/** @param {Instant} instant */
function drawSightLine({ frame, arena, level, rules, walls, actors, colours }) {
  const angle = radians(frame.me.aim, rules);
  const range = Math.min(arena.weapons[frame.kit.weapon].range, level.sight);
  const length = distance(frame.me, walls.cast(frame.me, angle, range));
  for (let along = 70; along < length - 8; along += 22) {
    const from = ahead(frame.me, angle, along);
    actors.line(from, ahead(from, angle, 8), colours.player, 2.2, 0.6 - (0.4 * along) / range);
  }
}
