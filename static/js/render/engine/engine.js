/** Phaser, cut down to a renderer that draws when asked and at the screen's own density. */

import { CANVAS, Game, Scale, Scene, WEBGL } from "../../../vendor/phaser.js";

/** Beyond this, more pixels cost frames and show nothing. */
const DENSEST = 2;

/**
 * @param {HTMLElement} parent
 * @param {boolean} [accelerated] Whether to draw with WebGL, or else on a 2D canvas.
 * @returns {Promise<Engine>}
 */
export function startEngine(parent, accelerated = hasFastWebGL()) {
  return new Promise((resolve) => {
    const world = new Scene({ key: "world", active: true });
    const overlay = new Scene({ key: "overlay", active: true });
    const game = new Game({
      type: accelerated ? WEBGL : CANVAS,
      parent,
      scale: { mode: Scale.NONE, expandParent: false },
      scene: [world, overlay],
      backgroundColor: "#05070a",
      input: { keyboard: false, mouse: false, touch: false, gamepad: false },
      audio: { noAudio: true },
      disablePreFX: true,
      disablePostFX: true,
      autoFocus: false,
      banner: false,
      callbacks: {
        // Phaser starts its own loop just after this call returns.
        postBoot: () => queueMicrotask(() => resolve(new Engine(game, parent, world, overlay))),
      },
    });
  });
}

/** WebGL done in software is several times slower than a 2D canvas, yet Phaser would pick it. */
function hasFastWebGL() {
  const probe = document.createElement("canvas");
  const gl = probe.getContext("webgl", { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const info = gl.getExtension("WEBGL_debug_renderer_info");
  const name = gl.getParameter(info ? info.UNMASKED_RENDERER_WEBGL : gl.RENDERER);
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return !/swiftshader|llvmpipe|software|basic render/i.test(name);
}

export class Engine {
  #resizes;

  /**
   * @param {Phaser.Game} game
   * @param {HTMLElement} parent
   * @param {Phaser.Scene} world
   * @param {Phaser.Scene} overlay
   */
  constructor(game, parent, world, overlay) {
    this.game = game;
    this.parent = parent;
    this.world = world;
    this.overlay = overlay;
    /** Without a GPU every pixel is dear, and ornament is left out. */
    this.accelerated = game.renderer.type === WEBGL;
    // Measured only when it changes, since asking on every frame forces a layout.
    this.box = parent.getBoundingClientRect();
    this.#resizes = new ResizeObserver(() => (this.box = parent.getBoundingClientRect()));
    this.#resizes.observe(parent);
    // With a loop of its own, Phaser could show a frame one refresh after it was made.
    game.loop.stop();
    for (const scene of [world, overlay]) scene.cameras.main.setOrigin(0, 0);
  }

  /** Match the canvas to its parent, and say how large that is in CSS pixels. */
  fit() {
    const ratio = Math.min(devicePixelRatio, DENSEST);
    const width = Math.max(1, Math.round(this.box.width * ratio));
    const height = Math.max(1, Math.round(this.box.height * ratio));
    const { canvas, scale } = this.game;
    if (canvas.width !== width || canvas.height !== height) scale.resize(width, height);
    if (canvas.style.width !== "100%") {
      Object.assign(canvas.style, { display: "block", width: "100%", height: "100%" });
    }
    return { width: width / ratio, height: height / ratio, ratio };
  }

  /** @param {import("./camera.js").Camera} camera */
  render(camera) {
    this.world.cameras.main.setZoom(camera.scale).setScroll(camera.left, camera.top);
    this.overlay.cameras.main.setZoom(camera.ratio);
    this.game.step(performance.now(), 0);
  }

  /** Take the canvas off the page, and stop listening to it. */
  discard() {
    this.#resizes.disconnect();
    this.game.canvas.remove();
    this.game.destroy(false);
    this.game.step(performance.now(), 0);
  }
}
