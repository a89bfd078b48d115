/** Shapes on a 2D canvas, each in one call, for art that is painted once. */

import { TURN } from "../../geometry.js";
import { faded } from "./colour.js";

/** @typedef {string | CanvasGradient} Paint */

export class Brush {
  /**
   * @param {number} width
   * @param {number} height
   * @param {number} [density] Pixels of canvas to each unit painted.
   * @param {HTMLCanvasElement} [canvas]
   */
  constructor(width, height, density = 1, canvas = document.createElement("canvas")) {
    canvas.width = Math.max(1, Math.round(width * density));
    canvas.height = Math.max(1, Math.round(height * density));
    this.canvas = canvas;
    this.density = density;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.context.scale(density, density);
    this.context.lineJoin = "round";
  }

  /** @type {(x: number, y: number, w: number, h: number, fill: Paint, round?: number) => this} */
  box(x, y, w, h, fill, round = 0) {
    this.context.beginPath();
    this.context.roundRect(x, y, w, h, round);
    return this.#fill(fill);
  }

  /** @type {(x: number, y: number, radius: number, fill: Paint) => this} */
  disc(x, y, radius, fill) {
    return this.oval(x, y, radius, radius, fill);
  }

  /** @type {(x: number, y: number, rx: number, ry: number, fill: Paint) => this} */
  oval(x, y, rx, ry, fill) {
    this.context.beginPath();
    this.context.ellipse(x, y, rx, ry, 0, 0, TURN);
    return this.#fill(fill);
  }

  /** @type {(points: number[], fill: Paint) => this} */
  shape(points, fill) {
    this.#trace(points);
    this.context.closePath();
    return this.#fill(fill);
  }

  /** @type {(points: number[], paint: Paint, width?: number) => this} */
  line(points, paint, width = 1) {
    this.#trace(points);
    return this.edge(paint, width);
  }

  /**
   * @type {(x: number, y: number, radius: number, paint: Paint, width?: number,
   *   from?: number, to?: number) => this}
   */
  ring(x, y, radius, paint, width = 1, from = 0, to = TURN) {
    this.context.beginPath();
    this.context.arc(x, y, radius, from, to);
    return this.edge(paint, width);
  }

  /** Outline the last shape. */
  edge(/** @type {Paint} */ paint, width = 1) {
    this.context.strokeStyle = paint;
    this.context.lineWidth = width;
    this.context.stroke();
    return this;
  }

  /** @type {(x: number, y: number, radius: number, colour: string, alpha?: number) => this} */
  glow(x, y, radius, colour, alpha = 1) {
    const falloff = this.context.createRadialGradient(x, y, 0, x, y, radius);
    for (const out of [0, 0.2, 0.4, 0.6, 0.8, 1]) {
      falloff.addColorStop(out, faded(colour, alpha * (1 - out) ** 1.7));
    }
    return this.disc(x, y, radius, falloff);
  }

  /** @type {(x1: number, y1: number, x2: number, y2: number, ...stops: string[]) => Paint} */
  fade(x1, y1, x2, y2, ...stops) {
    const gradient = this.context.createLinearGradient(x1, y1, x2, y2);
    stops.forEach((stop, i) => gradient.addColorStop(i / (stops.length - 1), stop));
    return gradient;
  }

  /** @type {(text: string, x: number, y: number, font: string, fill: Paint) => this} */
  write(text, x, y, font, fill) {
    Object.assign(this.context, { font, fillStyle: fill, textAlign: "center" });
    this.context.textBaseline = "middle";
    this.context.fillText(text, x, y);
    return this;
  }

  /** Paint with the origin moved and turned. */
  at(/** @type {number} */ x, /** @type {number} */ y, angle = 0, paint = () => {}) {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate(angle);
    paint();
    this.context.restore();
  }

  /** @type {(region: Path2D, paint: () => void) => void} */
  within(region, paint) {
    this.context.save();
    this.context.clip(region);
    paint();
    this.context.restore();
  }

  /** @param {number[]} points x, y, x, y and so on. */
  #trace(points) {
    this.context.beginPath();
    for (let i = 0; i < points.length; i += 2) this.context.lineTo(points[i], points[i + 1]);
  }

  /** @param {Paint} paint */
  #fill(paint) {
    this.context.fillStyle = paint;
    this.context.fill();
    return this;
  }
}
