/** Darkness over all that is out of sight. */

import { ahead, clamp, radians, TURN } from "../../geometry.js";
import { Brush } from "../engine/brush.js";
import { faded } from "../engine/colour.js";
import { addTexture } from "../engine/stamps.js";

/** @import { Spot } from "../../geometry.js" */

/** Painted small and stretched, which is both cheap and soft. Smaller still without a GPU. */
const COARSENESS = { accelerated: 5, software: 8 };
/** The light fades out over this many pixels beyond the limit of sight. */
const TWILIGHT = 30;
/** Sight is cast from points round the eye, so that shadows blur with distance. */
const EYE_RADIUS = 7;
/** The share of the light that is left in full shadow. */
const AFTERGLOW = 0.03;

export class Fog {
  /** What the texture now shows. */
  #painted = "";
  /** @type {Map<number, HTMLCanvasElement>} A pool of light for each length of sight. */
  #pools = new Map();

  /**
   * @param {import("../engine/engine.js").Engine} engine
   * @param {import("./walls.js").Walls} walls
   * @param {import("./ground/ground.js").Theme} theme
   */
  constructor({ world, accelerated }, walls, theme) {
    this.walls = walls;
    this.colour = theme.fog;
    this.eyes = accelerated ? 4 : 1;
    const coarseness = accelerated ? COARSENESS.accelerated : COARSENESS.software;
    this.brush = new Brush(walls.width, walls.height, 1 / coarseness);
    // The pool is soft already, and resampling it would cost more than all the shadows.
    this.brush.context.imageSmoothingEnabled = false;
    this.texture = addTexture(world.textures, "fog", this.brush.canvas);
    this.image = world.add.image(0, 0, "fog").setOrigin(0).setScale(coarseness);
  }

  lift() {
    this.image.setVisible(false);
  }

  /** @param {import("../instant.js").Instant} instant */
  draw({ frame, level, rules }) {
    // The shorter the sight, the darker the night; the map's shape always shows through.
    this.image.setVisible(true).setAlpha(clamp(1.07 - level.sight / 1200, 0.6, 0.85));
    const watcher = frame.mind?.enemy;
    const eye = watcher ?? frame.me;
    const wanted = [eye.x, eye.y, level.sight, watcher?.aim].join();
    if (wanted === this.#painted) return;
    this.#painted = wanted;

    const reach = level.sight + TWILIGHT;
    const { context } = this.brush;
    context.fillStyle = this.colour;
    context.fillRect(0, 0, this.walls.width, this.walls.height);
    context.globalCompositeOperation = "destination-out";
    context.drawImage(this.#pool(reach), eye.x - reach, eye.y - reach, reach * 2, reach * 2);
    context.globalCompositeOperation = "source-over";
    if (watcher) this.#hideBehind(eye, radians(watcher.aim, rules), reach, rules);

    context.fillStyle = faded(this.colour, 1 - AFTERGLOW ** (1 / this.eyes));
    for (let i = 0; i < this.eyes; i++) {
      const from = ahead(eye, ((i + 0.5) / this.eyes) * TURN, this.eyes > 1 ? EYE_RADIUS : 0);
      context.fill(this.walls.shadows(from, reach));
    }
    this.texture.source[0].update();
  }

  /**
   * The enemy sees only a cone, and what is very near.
   * @type {(eye: Spot, facing: number, reach: number, rules: Record<string, number>) => void}
   */
  #hideBehind(eye, facing, reach, { VIEW_CONE, NEAR_SIGHT }) {
    const [from, to] = [facing + VIEW_CONE / 2, facing - VIEW_CONE / 2 + TURN];
    this.brush.ring(eye.x, eye.y, NEAR_SIGHT + reach / 2, this.colour, reach, from, to);
  }

  /** @param {number} reach */
  #pool(reach) {
    let pool = this.#pools.get(reach);
    if (!pool) {
      const brush = new Brush(reach * 2, reach * 2, this.brush.density);
      const light = brush.context.createRadialGradient(reach, reach, 0, reach, reach, reach);
      light.addColorStop(0.66, "#000");
      light.addColorStop(0.87, "#000000b0");
      light.addColorStop(1, "#00000000");
      this.#pools.set(reach, (pool = brush.disc(reach, reach, reach, light).canvas));
    }
    return pool;
  }
}
