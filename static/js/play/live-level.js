/** One attempt at a level as the player sees it: their own body ahead, the rest a little behind. */

import { aimOf, bearing, distance } from "../geometry.js";
import { applyFrame } from "../net/protocol.js";
import { Glide } from "./glide.js";
import { Grid } from "./grid.js";
import { move } from "./movement.js";
import { OwnShots } from "./own-shots.js";
import { Predictor } from "./predictor.js";
import { Timeline } from "./timeline.js";

/** @typedef {import("../types.js").EventView} EventView */
/** @typedef {import("../types.js").Snapshot} Snapshot */
/** @typedef {import("../types.js").Command} Command */
/** @import { Spot } from "../geometry.js" */

/** The player's events that are made here, so the server's copies are dropped. */
const PREDICTED = new Set(["shot", "beam", "impact", "charge", "dash", "reload", "heal", "cancel"]);
/** Those that belong on the player, who is drawn ahead of where the server put them. */
const ON_THE_BODY = new Set([
  "step", "hit", "healed", "interrupt", "death", "throw", "beacon", "click", "perk",
]);
/** Pixels. An event's place is rounded, and a body's is not. */
const SAME_PLACE = 1;

export class LiveLevel {
  /** How far, in pixels, the server's frames have moved the prediction: in all, and at most. */
  corrections = { frames: 0, distance: 0, largest: 0 };
  /** @type {Snapshot} What was last drawn. */
  picture;
  /** @type {EventView[]} Predicted, and not yet drawn. */
  #events = [];
  /** @type {WeakSet<EventView>} Not a double's steps, nor the place that a switch left. */
  #onTheBody = new WeakSet();
  #latest;
  #arena;
  #grid;
  #predictor;
  #timeline;
  #glide;
  #shots;

  /**
   * @param {import("../types.js").ClientData} arena
   * @param {import("../types.js").ArenaMap} map
   * @param {import("../net/protocol.js").Frame} first A full frame.
   */
  constructor(arena, map, first) {
    this.picture = this.#latest = applyFrame(null, first);
    this.#arena = arena;
    this.#grid = new Grid(map.rows, arena.rules.TILE);
    this.#predictor = new Predictor(arena, this.#grid, this.#latest);
    this.#timeline = new Timeline(this.#latest, arena.rules.AIM_STEPS);
    this.#glide = new Glide(this.#latest.me);
    this.#shots = new OwnShots(arena.rules, this.#grid);
  }

  /** How many inputs the server has yet to apply. */
  get lead() {
    return this.#predictor.lead;
  }

  /** How many ticks old the picture will be when the server judges a shot fired now. */
  get rewind() {
    return this.#latest.tick + this.lead - Math.round(this.picture.tick);
  }

  /**
   * @param {import("../net/protocol.js").Frame} frame
   * @param {number} ack
   */
  receive(frame, ack) {
    this.#latest = applyFrame(this.#latest, frame);
    this.#timeline.add(this.#latest);
    const { me, events } = this.#latest;
    const mine = events.filter(({ who, kind }) => who === "player" && ON_THE_BODY.has(kind));
    for (const event of mine) if (distance(event, me) <= SAME_PLACE) this.#onTheBody.add(event);
    const { unforeseen, ...shift } = this.#predictor.reconcile(this.#latest, ack);
    this.#show(unforeseen);
    const moved = Math.hypot(shift.x, shift.y);
    this.#glide.correct(shift, moved > 0 && mine.some(({ kind }) => kind === "perk"));
    this.corrections.frames += 1;
    this.corrections.distance += moved;
    this.corrections.largest = Math.max(this.corrections.largest, moved);
  }

  forgetPending() {
    this.#predictor.forgetPending();
  }

  /**
   * Completes one tick's command with its aim.
   * @param {Omit<Command, "aim" | "reach">} pressed
   * @param {Spot} target Where in the world the player points.
   * @returns {Command}
   */
  command(pressed, target) {
    const { rules, buttons } = this.#arena;
    const body = { ...this.#predictor.body };
    const command = { ...pressed };
    const canDash = body.dash_wait <= 1 && !body.carrying;
    // The rules dash only the way a body moves. From a standstill, go toward the aim.
    if (command.buttons & buttons.DASH && canDash && !command.moveX && !command.moveY) {
      const angle = bearing(body, target);
      command.moveX = Math.round(Math.cos(angle) * rules.MOVE_MAX);
      command.moveY = Math.round(Math.sin(angle) * rules.MOVE_MAX);
    }
    // A body moves before it fires, so the aim is taken from where this tick will leave it.
    move(body, command, this.#grid, this.#arena);
    const reach = Math.round(distance(body, target));
    return { ...command, aim: this.#aim(body, target), reach: Math.min(reach, rules.THROW_RANGE) };
  }

  /**
   * @param {number} seq
   * @param {Command} command
   */
  predict(seq, command) {
    this.#show(this.#predictor.apply(seq, command));
  }

  /**
   * Moves the picture on by one frame.
   * @param {object} timing
   * @param {number} timing.elapsed Milliseconds since the last frame.
   * @param {number} timing.untilTick Milliseconds until the next input is due.
   * @param {number} timing.delay Ticks to stay behind the server.
   * @param {Spot | null} target Where the player points, while they are in control.
   * @returns {Snapshot}
   */
  advance({ elapsed, untilTick, delay }, target) {
    const ticks = (elapsed * this.#arena.rules.TICK_RATE) / 1000;
    const { body } = this.#predictor;
    this.#glide.advance(body, elapsed, untilTick);
    const at = this.#glide.position;
    const reported = this.#timeline
      .advance(ticks, delay)
      .filter(({ who, kind }) => who !== "player" || !PREDICTED.has(kind))
      .map((each) => (this.#onTheBody.has(each) ? { ...each, ...at } : each));
    const world = this.#timeline.picture();
    const impacts = this.#shots.advance(ticks, world.enemy);
    this.picture = {
      ...world,
      me: { ...body, ...at, hp: world.me.hp, aim: target ? this.#aim(at, target) : body.aim },
      kit: this.#latest.kit,
      goal: this.#latest.goal,
      bullets: [...world.bullets.filter(([, , , , whose]) => whose), ...this.#shots.views],
      events: [...this.#events.splice(0), ...impacts, ...reported],
    };
    return this.picture;
  }

  /** @param {import("./hands.js").Deed[]} deeds */
  #show(deeds) {
    const { body } = this.#predictor;
    for (const deed of deeds) {
      this.#events.push({ ...deed, who: "player", x: body.x, y: body.y, aim: body.aim });
      if (deed.kind !== "shot") continue;
      const weapon = this.#arena.weapons[body.weapon];
      this.#events.push(...this.#shots.fire(weapon, body, this.picture.enemy));
    }
  }

  /**
   * @param {Spot} from
   * @param {Spot} to
   */
  #aim(from, to) {
    return aimOf(bearing(from, to), this.#arena.rules);
  }
}
