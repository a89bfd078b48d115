/**
 * <mind-graph>: the enemy's memory on a canvas. The server renders the same graph inside it as a
 * list, and selecting a node shows that node's entry. As an element it needs no set-up when HTMX
 * swaps in a newer briefing. With `data-fit` it leaves out the least connected nodes sooner than
 * grow.
 */

import { palette } from "../../palette.js";
import { labelFont, measure, paint } from "./drawing.js";
import { arrange, fitting } from "./layout.js";

/** @import {Edge, Figure, Node} from "./drawing.js" */

const LEAST_HEIGHT = 320;
/**
 * How far each key moves the selection. Enter is here so that it stays in the graph: elsewhere on
 * the page it starts a run.
 * @type {Record<string, number | undefined>}
 */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, Enter: 0, " ": 0 };

class MindGraph extends HTMLElement {
  /** @type {Figure[]} Each node as placed. */
  figures = [];
  /** @type {string | null} */
  #selected = null;
  /** @type {string | null} */
  #hovered = null;
  /** @type {Edge[]} Those between the figures. */
  #edges = [];
  #width = 0;
  #resizes = new ResizeObserver(() => this.#arrange());

  #canvas = /** @type {HTMLCanvasElement} */ (this.querySelector("canvas"));
  #context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
  #support = /** @type {HTMLElement} */ (this.querySelector("[data-support]"));
  #prompt = [...this.#support.childNodes];
  /** @type {{nodes: Node[], edges: Edge[]}} */
  #graph = JSON.parse(this.querySelector("script")?.textContent ?? "");

  async connectedCallback() {
    const canvas = this.#canvas;
    canvas.onclick = (event) => this.#select(this.#nodeAt(event));
    canvas.onpointermove = (event) => this.#hover(this.#nodeAt(event));
    canvas.onpointerleave = () => this.#hover(null);
    canvas.onkeydown = (event) => this.#press(event);
    // Labels are measured, so their typeface must be in first. If it fails, the fallback serves.
    await Promise.allSettled([document.fonts.load(labelFont(palette()))]);
    this.#resizes.observe(canvas);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
  }

  #arrange() {
    const width = this.#canvas.clientWidth;
    if (!width || width === this.#width) return;
    this.#width = width;
    const colours = palette();
    const room = { width, height: LEAST_HEIGHT };
    const figures = this.#graph.nodes.map((node) => measure(this.#context, colours, node));
    this.figures = this.hasAttribute("data-fit") ? fitting(figures, room) : figures;
    const drawn = new Set(this.figures.map(({ id }) => id));
    this.#edges = this.#graph.edges.filter((e) => drawn.has(e.source) && drawn.has(e.target));
    const { height } = arrange(this.figures, this.#edges, room);
    this.#canvas.width = Math.round(width * devicePixelRatio);
    this.#canvas.height = Math.round(height * devicePixelRatio);
    this.#context.scale(devicePixelRatio, devicePixelRatio);
    this.#paint();
  }

  #paint() {
    this.#context.clearRect(0, 0, this.#canvas.clientWidth + 1, this.#canvas.clientHeight + 1);
    const focus = this.#hovered ?? this.#selected;
    paint(this.#context, palette(), this.figures, this.#edges, focus);
  }

  /** @param {MouseEvent} event */
  #nodeAt({ offsetX, offsetY }) {
    const under = this.figures.find(
      ({ x, y, width, height }) =>
        Math.abs(offsetX - x) <= width / 2 && Math.abs(offsetY - y) <= height / 2,
    );
    return under?.id ?? null;
  }

  /** @param {string | null} id */
  #hover(id) {
    if (id === this.#hovered) return;
    this.#hovered = id;
    this.#canvas.classList.toggle("over-node", id !== null);
    this.#paint();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const step = STEPS[event.key];
    if (step === undefined || event.altKey) return;
    event.preventDefault();
    const index = this.figures.findIndex(({ id }) => id === this.#selected);
    const next = index < 0 ? 0 : (index + step) % this.figures.length;
    this.#select(this.figures.at(next)?.id ?? null);
  }

  /** @param {string | null} id */
  #select(id) {
    this.#selected = id;
    const entry = id && this.querySelector(`[data-node="${CSS.escape(id)}"]`);
    this.#support.replaceChildren(...(entry ? entry.cloneNode(true).childNodes : this.#prompt));
    this.#paint();
  }
}

customElements.define("mind-graph", MindGraph);
