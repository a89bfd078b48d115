/** A map's floor, pits, walls, props and lamps, painted once into one picture. */

import { Textures } from "../../../../vendor/phaser.js";
import { palette } from "../../../palette.js";
import { faded } from "../../engine/colour.js";
import { addTexture } from "../../engine/stamps.js";
import { glow } from "../sprites/lights.js";
import { foundry } from "./foundry.js";
import { applyLighting } from "./lighting.js";
import { raiseWalls } from "./masonry.js";
import { reservoir } from "./reservoir.js";
import { Site } from "./site.js";
import { vault } from "./vault.js";

/** @import { ArenaMap } from "../../../types.js" */
/** @import { Block } from "./site.js" */

/**
 * @typedef {object} Theme
 * @property {string} fog
 * @property {string} ambient The light where no lamp reaches.
 * @property {string} stencil The paint of the lettering on the floor.
 * @property {{top: string, face: string, rim: string, lamp: string}} wall
 * @property {(site: Site) => void} floor
 * @property {(site: Site) => void} [pits]
 * @property {(site: Site, top: Block) => void} roof Dresses the top of one stretch of wall.
 * @property {(site: Site, block: Block) => void} prop
 */

/** @type {Record<string, Theme>} A map with no theme of its own looks like the foundry. */
const THEMES = { foundry, vault, reservoir };
const { LINEAR, NEAREST } = Textures.FilterMode;
/** The largest texture that every GPU takes. */
const LARGEST = 4096;
/** Milliseconds that a new size must last, so that dragging a window does not repaint each step. */
const SETTLE = 250;

export class Ground {
  #density = 0;
  #repaint = 0;
  /** @type {import("./site.js").Twinkle[]} */
  #twinkles = [];

  /**
   * @param {Phaser.Scene} scene
   * @param {ArenaMap} map
   * @param {import("../walls.js").Walls} walls
   */
  constructor(scene, map, walls) {
    this.textures = scene.textures;
    this.map = map;
    this.walls = walls;
    this.theme = THEMES[map.id] ?? foundry;
    this.image = scene.add.image(0, 0, "__DEFAULT").setOrigin(0);
  }

  /** @param {number} scale Canvas pixels to a pixel of the world. */
  sharpen(scale) {
    const density = Math.min(scale, Math.floor(LARGEST / this.walls.width));
    // Smoothing costs much, and adds nothing when the picture is copied pixel for pixel.
    const { scaleX, texture } = this.image;
    const filter = Math.abs(scaleX * scale - 1) < 1e-9 ? NEAREST : LINEAR;
    if (this.#density && texture.source[0].scaleMode !== filter) texture.setFilter(filter);
    if (density === this.#density) return;
    clearTimeout(this.#repaint);
    if (this.#density) this.#repaint = window.setTimeout(() => this.#paint(density), SETTLE);
    else this.#paint(density);
    this.#density = density;
  }

  /** @param {import("../../instant.js").Instant} instant */
  animate({ floor, camera, time, calm }) {
    if (calm) return;
    for (const twinkle of this.#twinkles) {
      if (!camera.shows(twinkle.x, twinkle.y, 30)) continue;
      const alpha = Math.sin(time * twinkle.rate + twinkle.x + twinkle.y) * twinkle.alpha;
      const pose = { scale: twinkle.height / 32, length: twinkle.width / 32, alpha, light: true };
      if (alpha > 0) floor.stamp(glow, twinkle.colour, twinkle, pose);
    }
  }

  /** @param {number} density */
  #paint(density) {
    const { theme } = this;
    const site = new Site(this.map, this.walls, density);
    theme.floor(site);
    stencilSpawns(site, theme.stencil);
    theme.pits?.(site);
    applyLighting(site, theme);
    raiseWalls(site, theme);
    for (const block of site.blocks("o")) theme.prop(site, block);

    if (this.textures.exists("ground")) this.textures.remove("ground");
    addTexture(this.textures, "ground", site.brush.canvas);
    this.image.setTexture("ground").setScale(1 / density);
    this.#twinkles = site.twinkles;
  }
}

function stencilSpawns(/** @type {Site} */ { brush, map }, /** @type {string} */ colour) {
  const [x, y] = map.player_spawn;
  const font = `700 46px ${palette().display}`;
  brush.context.letterSpacing = "5px";
  brush.write(map.name.toUpperCase(), x, y - 52, font, faded(colour, 0.14));
  for (const [padX, padY] of [map.player_spawn, map.enemy_spawn]) {
    for (let quarter = 0.2; quarter < 4; quarter++) {
      const from = (quarter * Math.PI) / 2;
      brush.ring(padX, padY + 4, 30, faded(colour, 0.3), 3, from, from + 0.95);
    }
  }
}
