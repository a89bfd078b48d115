/** The movement rule: a line-for-line copy of arena/world/movement.py, exact to the last bit. */

/** @typedef {import("./predictor.js").Body} Body */
/** @typedef {import("./grid.js").Grid} Grid */

/**
 * Advances a body's position and dash by one tick.
 * @param {Body} body
 * @param {Omit<import("../types.js").Command, "aim" | "reach">} command
 * @param {Grid} grid
 * @param {import("../types.js").ClientData} arena
 */
export function move(body, command, grid, { rules, buttons }) {
  const x = command.moveX / rules.MOVE_MAX;
  const y = command.moveY / rules.MOVE_MAX;
  const length = Math.sqrt(x * x + y * y);
  if (body.dash_wait) body.dash_wait -= 1;
  if (command.buttons & buttons.DASH && length && !body.dash_wait && !body.carrying) {
    body.dash = rules.DASH_TICKS;
    body.dash_wait = rules.DASH_WAIT;
    body.dash_x = eighths((x / length) * rules.DASH_SPEED);
    body.dash_y = eighths((y / length) * rules.DASH_SPEED);
  }

  if (body.dash) {
    body.dash -= 1;
    slide(body, body.dash_x / 2, body.dash_y / 2, grid, rules);
    slide(body, body.dash_x / 2, body.dash_y / 2, grid, rules);
  } else if (length) {
    const speed = (body.carrying ? rules.CARRY_SPEED : rules.RUN_SPEED) / Math.max(length, 1);
    slide(body, x * speed, y * speed, grid, rules);
  }
}

/**
 * @param {Body} body
 * @param {number} dx
 * @param {number} dy
 * @param {Grid} grid
 * @param {Record<string, number>} rules
 */
function slide(body, dx, dy, grid, { BODY_RADIUS, TILE }) {
  let x = body.x + dx;
  let y = body.y + dy;
  for (const [left, top] of grid.obstacles(x, y)) {
    const awayX = x < left ? x - left : x > left + TILE ? x - (left + TILE) : 0;
    const awayY = y < top ? y - top : y > top + TILE ? y - (top + TILE) : 0;
    const squared = awayX * awayX + awayY * awayY;
    if (squared > 0 && squared < BODY_RADIUS * BODY_RADIUS) {
      const gap = Math.sqrt(squared);
      const push = (BODY_RADIUS - gap) / gap;
      x += awayX * push;
      y += awayY * push;
    }
  }
  body.x = eighths(x);
  body.y = eighths(y);
}

/** @param {number} value */
function eighths(value) {
  return Math.floor(value * 8 + 0.5) / 8;
}
