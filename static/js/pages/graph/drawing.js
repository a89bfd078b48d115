/** Measures and paints the memory graph on a canvas. */

/**
 * @import {Palette} from "../../palette.js"
 * @import {Box} from "./layout.js"
 * @typedef {"subject" | "enemy" | "type" | "entity"} Role
 * @typedef {{id: string, label: string, role: Role, degree: number}} Node
 * @typedef {{source: string, target: string}} Edge
 * @typedef {Box & Node & {lines: string[], radius: number}} Figure
 */

const FONT_SIZE = 14;
const LINE_HEIGHT = 16;
const LABEL_WIDTH = 124;
const MAX_LINES = 2;
const LABEL_GAP = 5;
const PADDING = 5;
const DIMMED = 0.45;

/** @param {Palette} colours */
export function labelFont(colours) {
  return `400 ${FONT_SIZE}px ${colours.body}`;
}

/**
 * A node's dot with its label underneath, sized but not yet placed.
 * @param {CanvasRenderingContext2D} context
 * @param {Palette} colours
 * @param {Node} node
 * @returns {Figure}
 */
export function measure(context, colours, node) {
  context.font = labelFont(colours);
  const lines = wrap(context, node.label);
  const radius = node.role === "subject" ? 12 : Math.min(9, 2.5 + 1.6 * Math.sqrt(node.degree));
  const textWidth = Math.max(...lines.map((line) => context.measureText(line).width));
  return {
    ...node,
    lines,
    radius,
    width: Math.max(textWidth, 2 * radius) + 2 * PADDING,
    height: 2 * radius + LABEL_GAP + lines.length * LINE_HEIGHT + 2 * PADDING,
    x: 0,
    y: 0,
  };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 */
function wrap(context, text) {
  /** @param {string} line */
  const fits = (line) => context.measureText(line).width <= LABEL_WIDTH;
  /** @type {string[]} */
  const lines = [];
  for (const word of text.trim().split(/\s+/)) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length && (fits(joined) || lines.length === MAX_LINES)) lines.splice(-1, 1, joined);
    else lines.push(word);
  }
  return lines.map((line) => {
    if (fits(line)) return line;
    const letters = [...line];
    while (!fits(`${letters.join("")}…`)) letters.pop();
    return `${letters.join("").trimEnd()}…`;
  });
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Palette} colours
 * @param {Figure[]} figures
 * @param {Edge[]} edges
 * @param {string | null} focus The node to pick out with its neighbours.
 */
export function paint(context, colours, figures, edges, focus) {
  const dots = new Map(figures.map((figure) => [figure.id, dotOf(figure)]));
  const near = new Set([focus]);
  const subject = figures.find(({ role }) => role === "subject")?.id;
  for (const { source, target } of edges) {
    const [from, to] = [dots.get(source), dots.get(target)];
    if (!from || !to) continue;
    const lit = source === focus || target === focus;
    if (lit) near.add(source).add(target);
    const direct = source === subject || target === subject;
    context.strokeStyle = direct ? colours.player : colours.memory;
    context.globalAlpha = lit ? 0.9 : focus ? 0.08 : direct ? 0.38 : 0.2;
    context.lineWidth = lit ? 1.5 : 1;
    context.beginPath();
    context.moveTo(from.x, from.y);
    context.lineTo(to.x, to.y);
    context.stroke();
  }
  for (const figure of figures) {
    context.globalAlpha = !focus || near.has(figure.id) ? 1 : DIMMED;
    paintDot(context, colours, figure, figure.id === focus);
    paintLabel(context, colours, figure);
  }
  context.globalAlpha = 1;
}

/**
 * The two fighters keep their colours from the arena.
 * @param {Palette} colours
 * @param {Figure} figure
 */
function colourOf(colours, { role }) {
  if (role === "subject") return colours.player;
  return role === "enemy" ? colours.enemy : null;
}

/** @param {Figure} figure */
function dotOf({ x, y, height, radius }) {
  return { x, y: y - height / 2 + PADDING + radius };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Palette} colours
 * @param {Figure} figure
 * @param {boolean} ringed
 */
function paintDot(context, colours, figure, ringed) {
  const { x, y } = dotOf(figure);
  const colour = colourOf(colours, figure) ?? colours.memory;
  context.save();
  context.strokeStyle = context.shadowColor = colour;
  context.fillStyle = figure.role === "type" ? colours.panel : colour;
  context.shadowBlur = figure.role === "type" ? 0 : 14;
  context.lineWidth = 1.5;
  context.beginPath();
  context.arc(x, y, figure.radius, 0, 2 * Math.PI);
  context.fill();
  context.stroke();
  if (ringed) {
    context.beginPath();
    context.arc(x, y, figure.radius + 4, 0, 2 * Math.PI);
    context.stroke();
  }
  context.restore();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Palette} colours
 * @param {Figure} figure
 */
function paintLabel(context, colours, figure) {
  const top = dotOf(figure).y + figure.radius + LABEL_GAP;
  context.font = labelFont(colours);
  context.textAlign = "center";
  context.textBaseline = "top";
  const plain = figure.role === "type" ? colours.muted : colours.text;
  context.fillStyle = colourOf(colours, figure) ?? plain;
  // An outline in the panel's colour keeps edges from striking the words through.
  context.strokeStyle = colours.panel;
  context.lineWidth = 6;
  context.lineJoin = "round";
  figure.lines.forEach((line, index) => {
    context.strokeText(line, figure.x, top + index * LINE_HEIGHT);
    context.fillText(line, figure.x, top + index * LINE_HEIGHT);
  });
}
