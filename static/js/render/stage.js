/** The arena on screen. Its owner calls `draw` once for each animation frame. */

import { clamp } from "../geometry.js";
import { LEVEL_KINDS } from "../levels/index.js";
import { isRun } from "../net/protocol.js";
import { palette } from "../palette.js";
import { keepCurrent, reducedMotion } from "../settings/store.js";
import { Camera } from "./engine/camera.js";
import { ContextLoss } from "./engine/context-loss.js";
import { startEngine } from "./engine/engine.js";
import { Layers } from "./layers.js";
import { drawArrows } from "./overlay/arrows.js";
import { Blindness } from "./overlay/blindness.js";
import { Crosshair } from "./overlay/crosshair.js";
import { drawBelief, drawMind } from "./overlay/enemy-view.js";
import { HudBoxes } from "./overlay/hud-boxes.js";
import { Minimap } from "./overlay/minimap.js";
import { WarningSigns } from "./overlay/warning-signs.js";
import { warmUp } from "./warm-up.js";
import { Bullets } from "./world/bullets.js";
import { CarriedPerks } from "./world/carried-perks.js";
import { drawDevices } from "./world/devices.js";
import { Effects } from "./world/effects.js";
import { react } from "./world/event-effects.js";
import { Fighters, seemingEnemies } from "./world/fighters.js";
import { Props } from "./world/props.js";
import { enemyIn } from "./world/sprites/look.js";
import { drawTerminalsAndCrate } from "./world/terminals.js";
import { Walls } from "./world/walls.js";

/** @import { ClientData, MindView, Snapshot } from "../types.js" */
/** @import { Instant } from "./instant.js" */

/**
 * A snapshot as it should look now: positions, aims and timers may be fractional, and `events`
 * holds those that fell due since the last frame.
 * @typedef {Omit<Snapshot, "tick"> & FrameExtras} Frame
 */

/**
 * @typedef {object} FrameExtras
 * @property {{x: number, y: number} | null} [cursor] The mouse, in the window, for the crosshair.
 *   Without one (a stick aims, or this is a replay) a sight line shows the aim.
 * @property {MindView | null} [mind] Shows the level as the enemy knew it.
 */

/**
 * What sets one attempt at a level apart from another.
 * @typedef {object} Occasion
 * @property {import("../net/protocol.js").ContestKind | "rehearsal"} [kind]
 * @property {string} [twist]
 * @property {import("../types.js").Look} [look]
 * @property {boolean} [showdown]
 */

/** A longer gap between frames is a stall, which effects sit out. */
const LONGEST_STEP = 0.25;
/** Seconds for lettering to step back when a fight begins, and to return after it. */
const LULL = { ends: 0.2, returns: 2.5 };
const STRANGER = { kit: [], marks: [] };

/** The parts that remember something from frame to frame, in the order in which they are drawn. */
function freshParts() {
  const effects = new Effects();
  return {
    props: new Props(),
    bullets: new Bullets(),
    fighters: new Fighters(effects),
    perks: new CarriedPerks(effects),
    blindness: new Blindness(),
    signs: new WarningSigns(),
    crosshair: new Crosshair(),
    effects,
  };
}

/**
 * @param {object} options
 * @param {HTMLElement} options.parent Filled by the canvas, at whatever size its CSS gives it.
 * @param {HTMLCanvasElement} options.minimap Sized by its CSS, in the world's proportions.
 * @param {ClientData} options.arena
 * @param {string} options.map
 * @param {string} [options.shadow] The name of the player's shadow that fights, if one does.
 * @param {"player" | "enemy"} [options.shadowIs] Whose body the shadow has.
 */
export async function createStage({ parent, minimap, arena, map, shadow = "", shadowIs = "enemy" }) {
  const { display, mono } = palette();
  // Lettering is baked into textures, so it must be in the right face from the start.
  const faces = [`700 1em ${display}`, `500 1em ${mono}`].map((font) => document.fonts.load(font));
  const [engine] = await Promise.all([startEngine(parent), Promise.allSettled(faces)]);
  return new Stage(engine, minimap, { arena, map, shadow, shadowIs });
}

export class Stage {
  /** Called when the browser takes WebGL away. The stage then recovers by itself. */
  onPictureLost = () => {};
  #loss;
  #time = 0;
  #colours = palette();
  #parts = freshParts();
  #lull = 1;
  /** @type {Pick<Instant, "scored" | "showdown" | "enemyBody" | "stepEarshot">} */
  #occasion;

  /**
   * @param {import("./engine/engine.js").Engine} engine
   * @param {HTMLCanvasElement} minimap
   * @param {{arena: ClientData, map: string, shadow: string, shadowIs: "player" | "enemy"}} contest
   */
  constructor(engine, minimap, { arena, map, shadow, shadowIs }) {
    this.arena = arena;
    this.map = arena.maps[map];
    this.shadow = shadow;
    this.shadowIs = shadowIs;
    this.level = arena.levels[1];
    this.#occasion = this.#read({});
    this.walls = new Walls(this.map.rows, arena.rules.TILE);
    this.camera = new Camera(arena.rules);
    this.hudBoxes = new HudBoxes(engine.parent);
    this.minimap = new Minimap(minimap, this.map, arena.rules);
    this.layers = new Layers(engine, this.map, this.walls);
    this.#loss = this.#watch(engine);
    keepCurrent(() => (this.#colours = palette()));
    this.#fit();
  }

  get engine() {
    return this.layers.engine;
  }

  /** Play is about to go on. If WebGL is still lost, the 2D canvas takes over now. */
  ensurePicture() {
    this.#loss.stopWaiting();
  }

  /**
   * Start a level, or jump within one: what lingers is cleared, and the camera cuts.
   * @param {number} level
   * @param {Occasion} [occasion]
   */
  begin(level, occasion = {}) {
    this.level = this.arena.levels[level];
    this.#occasion = this.#read(occasion);
    this.#parts = freshParts();
    this.#lull = 1;
    this.camera.cut();
    this.minimap.clear();
    this.minimap.canvas.hidden = this.arena.twists[occasion.twist ?? ""]?.minimap === false;
    warmUp(this.layers.stamps, this.#colours, this.#occasion.enemyBody, this.layers.placeNames);
  }

  /**
   * @param {Frame | null} frame Null before a level: the camera drifts over the empty map.
   * @param {number} elapsed Seconds since the last call. Zero freezes the picture.
   */
  draw(frame, elapsed) {
    const step = Math.min(elapsed, LONGEST_STEP);
    this.#time += step;
    this.#fit(Boolean(frame?.mind));
    if (frame) this.#drawLevel(frame, step);
    else this.#drawEmptyMap();
    for (const pen of Object.values(this.layers.pens)) pen.lift();
    this.engine.render(this.camera);
  }

  /** Whether the empty map is shown moving. That is ornament, so it needs a GPU. */
  get drifts() {
    return this.engine.accelerated && !reducedMotion();
  }

  /** The point of the world under a pointer's `clientX` and `clientY`, as last drawn. */
  toWorld(/** @type {number} */ clientX, /** @type {number} */ clientY) {
    return this.camera.toWorld(clientX - this.engine.box.left, clientY - this.engine.box.top);
  }

  /** The inverse of `toWorld`. */
  toScreen(/** @type {number} */ x, /** @type {number} */ y) {
    const point = this.camera.toScreen(x, y);
    return { x: point.x + this.engine.box.left, y: point.y + this.engine.box.top };
  }

  /**
   * Even a restored context gets new layers: a driver's crash also blanks their 2D canvases.
   * @param {import("./engine/engine.js").Engine} engine
   * @returns {ContextLoss}
   */
  #watch(engine) {
    return new ContextLoss(engine.game.canvas, {
      onLost: () => this.onPictureLost(),
      onEnd: async (restored) => {
        const next = await startEngine(engine.parent, restored);
        this.layers = new Layers(next, this.map, this.walls);
        this.#loss = this.#watch(next);
        engine.discard();
      },
    });
  }

  /** @param {Occasion} occasion */
  #read({ kind, twist = "", look = STRANGER, showdown = false }) {
    const { rules, twists } = this.arena;
    return {
      showdown,
      scored: isRun(kind),
      enemyBody: enemyIn(look),
      stepEarshot: twists[twist]?.step_earshot ?? rules.STEP_EARSHOT,
    };
  }

  /** The name of the shadow that is fighting. In a showdown, it takes over for the last phase. */
  #shadowIn(/** @type {Frame} */ { goal }) {
    const last = goal.phase === this.arena.rules.PHASES && !goal.enemy_down;
    return this.#occasion.showdown && last ? "Your shadow" : this.shadow;
  }

  #fit(wide = false) {
    const { width, height, ratio } = this.engine.fit();
    this.camera.resize(width, height, ratio, wide);
    this.layers.stamps.sharpen(ratio, this.camera.scale);
    this.layers.ground.sharpen(this.camera.scale);
  }

  #drawEmptyMap() {
    this.camera.drift(this.drifts ? this.#time : 0);
    this.layers.fog.lift();
  }

  /**
   * @param {Frame} frame
   * @param {number} step
   */
  #drawLevel(frame, step) {
    const { arena, map, level, walls, camera, shadowIs, hudBoxes } = this;
    const { pens, ground, fog, placeNames } = this.layers;
    const { left, top } = this.engine.box;
    const cursor = frame.cursor ? { x: frame.cursor.x - left, y: frame.cursor.y - top } : null;
    camera.follow(frame, cursor, step, hudBoxes.field);
    /** @type {Instant} */
    const instant = {
      ...pens, ...this.#occasion, frame, cursor, arena, map, level, walls, camera, step, shadowIs,
      rules: arena.rules, colours: this.#colours, time: this.#time, calm: reducedMotion(),
      covers: hudBoxes.covers, shadow: this.#shadowIn(frame), lull: this.#lull,
    };
    const fighting = frame.mind?.sees_player ?? seemingEnemies(instant).length > 0;
    this.#lull = clamp(this.#lull + step / (fighting ? -LULL.ends : LULL.returns), 0, 1);

    const parts = [...Object.values(this.#parts), this.minimap];
    for (const event of frame.events) {
      react(event, this.#parts.effects, instant);
      for (const part of parts) if ("notice" in part) part.notice(event, instant);
    }
    if (this.engine.accelerated) ground.animate(instant);
    placeNames.draw(instant);
    fog.draw(instant);
    drawBelief(instant);
    LEVEL_KINDS[level.kind].draw?.(instant);
    drawTerminalsAndCrate(instant);
    drawDevices(instant);
    for (const part of parts) part.draw(instant);
    drawMind(instant);
    drawArrows(instant);
  }
}
