/** The whole map in a corner, with only what the player knows. */

import { mix, radians, spot } from "../../geometry.js";
import { targets } from "../../levels/index.js";
import { Brush } from "../engine/brush.js";
import { faded, HAZARD, INK } from "../engine/colour.js";
import { isFigure, seemingEnemies } from "../world/fighters.js";
import { propsOf } from "../world/props.js";
import { rewardColour } from "../world/terminals.js";
import { beliefZones } from "./enemy-view.js";

/** @import { ArenaMap, EventView } from "../../types.js" */
/** @import { Instant } from "../instant.js" */

/** @type {Record<string, string>} */
const TILES = { "#": "#66748a", o: "#4b576a", "~": "#1c2c40" };
const PING_SECONDS = 3;
const NOISE_SECONDS = 1.2;
/** At its size, nothing moves more than a pixel or two in this time. */
const REDRAW_SECONDS = 0.06;

export class Minimap {
  /** @type {{event: EventView, time: number, life: number}[]} */
  #pings = [];
  /** @type {{brush: Brush, plan: HTMLCanvasElement} | null} */
  #sheet = null;
  /** In CSS pixels. Asking the canvas would force a layout. */
  #width = 0;
  #drawnAt = -Infinity;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {ArenaMap} map
   * @param {Record<string, number>} rules
   */
  constructor(canvas, map, rules) {
    this.canvas = canvas;
    this.map = map;
    this.rules = rules;
    new ResizeObserver(() => (this.#width = canvas.clientWidth)).observe(canvas);
  }

  clear() {
    this.#pings = [];
    this.#drawnAt = -Infinity;
  }

  /** @type {(event: EventView, instant: Instant) => void} */
  notice(event, { time }) {
    // A perk can take effect beyond the edge of the screen.
    const elsewhere = event.kind === "perk" && event.to && spot(event.to);
    if (event.kind !== "ping" && !event.heard && !elsewhere) return;
    const life = event.kind === "ping" ? PING_SECONDS : NOISE_SECONDS;
    this.#pings.push({ event: { ...event, ...elsewhere }, time, life });
  }

  /** @param {Instant} instant */
  draw(instant) {
    const { frame, colours, camera, time, rules, map } = instant;
    this.#pings = this.#pings.filter((ping) => time - ping.time < ping.life);
    if (!this.#width || (instant.step && time - this.#drawnAt < REDRAW_SECONDS)) return;
    this.#drawnAt = time;
    const { brush, plan } = this.#fit(camera.ratio);
    // World pixels to a CSS pixel: marks keep their size on a map of any size.
    const px = rules.WORLD_WIDTH / Math.max(this.#width, 140);
    brush.context.clearRect(0, 0, rules.WORLD_WIDTH, rules.WORLD_HEIGHT);
    brush.context.drawImage(plan, 0, 0, rules.WORLD_WIDTH, rules.WORLD_HEIGHT);
    const [wide, tall] = [camera.width / camera.zoom, camera.height / camera.zoom];
    brush.box(camera.left, camera.top, wide, tall, "#ffffff0d");

    for (const { x, y, share } of beliefZones(instant)) {
      brush.box(x, y, rules.ZONE, rules.ZONE, faded(colours.memory, 0.15 + share * 0.65));
    }
    for (const { lane, reward, progress } of frame.goal.terminals) {
      const [x, y] = map.terminals[lane];
      const colour = progress < 100 ? rewardColour(reward, instant) : colours.edge;
      brush.box(x - 3 * px, y - 3 * px, 6 * px, 6 * px, colour).edge(INK, px);
    }
    if (frame.goal.crate) {
      brush.box(map.crate[0] - 3 * px, map.crate[1] - 2 * px, 6 * px, 4 * px, colours.text);
    }
    for (const { at, colour } of targets(instant)) brush.ring(at.x, at.y, 7 * px, colour, 1.4 * px);
    drawProps(brush, px, instant);
    for (const device of frame.devices) {
      if (device.who === "enemy" && isFigure(device)) continue;
      brush.disc(device.x, device.y, 1.8 * px, colours[device.who]);
    }
    for (const { event, time: at, life } of this.#pings) {
      const age = (time - at) / life;
      const colour = faded(colours[event.who], 1 - age);
      brush.ring(event.x, event.y, mix(3, 6 * life, age) * px, colour, 1.4 * px);
      if (event.kind === "ping") brush.disc(event.x, event.y, 3 * px, colour);
    }

    const dart = [6, 0, -4, -4.2, -2, 0, -4, 4.2].map((n) => n * px);
    for (const body of [...seemingEnemies(instant), frame.me]) {
      const colour = body === frame.me ? colours.player : colours.enemy;
      brush.at(body.x, body.y, radians(body.aim, rules), () => brush.shape(dart, colour));
    }
  }

  /** @param {number} ratio */
  #fit(ratio) {
    const { WORLD_WIDTH: width, WORLD_HEIGHT: height, TILE } = this.rules;
    const density = Math.round(this.#width * ratio) / width;
    if (this.#sheet?.brush.density === density) return this.#sheet;
    const plan = new Brush(width, height, density).box(0, 0, width, height, "#0a0e15e0");
    const snap = (/** @type {number} */ tiles) => Math.round(tiles * TILE * density) / density;
    this.map.rows.forEach((row, r) => [...row].forEach((kind, c) => {
      if (!TILES[kind]) return;
      plan.box(snap(c), snap(r), snap(c + 1) - snap(c), snap(r + 1) - snap(r), TILES[kind]);
    }));
    this.#sheet = { brush: new Brush(width, height, density, this.canvas), plan: plan.canvas };
    return this.#sheet;
  }
}

/**
 * Barrels that can still burst, and bells, with the ground over which each drowns sound.
 * @type {(brush: Brush, px: number, instant: Instant) => void}
 */
function drawProps(brush, px, instant) {
  const { colours: { text, muted }, rules } = instant;
  for (const { kind, x, y, left } of propsOf(instant)) {
    if (kind === "barrel" && left) brush.disc(x, y, 2.4 * px, HAZARD).edge(INK, 0.8 * px);
    if (kind !== "bell") continue;
    brush.shape([x, y - 3 * px, x + 3 * px, y + 2 * px, x - 3 * px, y + 2 * px], text);
    if (left) brush.disc(x, y, rules.BELL_DROWNS, faded(text, 0.1)).edge(muted, px);
  }
}
