/** Darkness over all that is out of sight. */

import { Brush } from "./brush.js";
import { faded } from "./colour.js";
import { ahead, clamp, radians, TURN } from "./geometry.js";
import { addTexture } from "./stamps.js";

/** Painted small and stretched, which is both cheap and soft. */
const COARSENESS = 5;
/** Sight is cast from a few points round the eye, so that shadows blur with distance. */
const EYES = 3;
const EYE_RADIUS = 7;

export class Fog {
  /**
   * @param {Phaser.Scene} scene
   * @param {import("./walls.js").Walls} walls
   * @param {import("./ground/ground.js").Theme} theme
   */
  constructor(scene, walls, theme) {
    this.colour = theme.fog;
    this.brush = new Brush(walls.width, walls.height, 1 / COARSENESS);
    this.texture = addTexture(scene.textures, "fog", this.brush.canvas);
    this.image = scene.add.image(0, 0, "fog").setOrigin(0).setScale(COARSENESS);
  }

  lift() {
    this.image.setVisible(false);
  }

  /** @param {import("./moment.js").Moment} moment */
  draw({ frame, level, walls, rules }) {
    const { context } = this.brush;
    const watcher = frame.mind?.enemy;
    const eye = watcher ?? frame.me;
    const { sight } = level;

    context.globalCompositeOperation = "source-over";
    this.brush.box(0, 0, walls.width, walls.height, this.colour);
    context.globalCompositeOperation = "destination-out";
    const light = context.createRadialGradient(eye.x, eye.y, sight * 0.7, eye.x, eye.y, sight + 30);
    light.addColorStop(0, "#000");
    light.addColorStop(0.6, "#000000b0");
    light.addColorStop(1, "#00000000");
    context.fillStyle = light;
    context.beginPath();
    if (watcher) {
      const [facing, half] = [radians(watcher.aim, rules), rules.VIEW_CONE / 2];
      context.arc(eye.x, eye.y, sight + 30, facing - half, facing + half);
      context.arc(eye.x, eye.y, rules.NEAR_SIGHT, facing + half, facing - half + TURN);
    } else {
      context.arc(eye.x, eye.y, sight + 30, 0, TURN);
    }
    context.fill();

    context.globalCompositeOperation = "source-over";
    context.fillStyle = faded(this.colour, 0.68);
    for (let i = 0; i < EYES; i++) {
      context.fill(walls.shadows(ahead(eye, (i / EYES) * TURN, EYE_RADIUS), sight + 30));
    }
    this.texture.source[0].update();
    // The shorter the sight, the darker the night; the map's shape always shows through.
    this.image.setVisible(true).setAlpha(clamp(1.1 - sight / 1200, 0.6, 0.9));
  }
}
