/** What stands in every level to be used: the terminals and the weapon crate. */

import { distance, spot } from "../../geometry.js";
import { HEALTH } from "../engine/colour.js";
import { caption, pulse, signpost } from "../instant.js";
import { LOOSE } from "./sprites/bodies.js";
import { crate, terminal } from "./sprites/gear.js";
import { ICONS } from "./sprites/icons.js";
import { glow } from "./sprites/lights.js";

/** @import { Reward, TerminalView } from "../../types.js" */
/** @import { Instant } from "../instant.js" */

/** @type {Record<Reward, string>} */
const REWARDS = { medkit: "Medkit", belief: "See its guess", jam: "Jam a read" };
/** Labels show from this near, so that a distant fight is not cluttered with words. */
const READABLE = 420;

/** Two of the rewards act on the enemy's memory, so they are gold. */
export function rewardColour(/** @type {Reward} */ reward, /** @type {Instant} */ { colours }) {
  return reward === "medkit" ? HEALTH : colours.memory;
}

/** @param {Instant} instant */
export function drawTerminalsAndCrate(instant) {
  for (const view of instant.frame.goal.terminals) drawTerminal(view, instant);
  drawCrate(instant);
}

/** @type {(view: TerminalView, instant: Instant) => void} */
function drawTerminal({ lane, reward, progress }, instant) {
  const { floor, actors, map, rules, frame, colours } = instant;
  const at = spot(map.terminals[lane]);
  const screen = { x: at.x, y: at.y - 5.5 };
  if (progress >= 100) {
    floor.stamp(terminal, colours.edge, at);
    floor.stamp(ICONS.done, colours.muted, screen);
    return;
  }
  const colour = rewardColour(reward, instant);
  const away = distance(frame.me, at);
  floor.stamp(glow, colour, at, { scale: 1.7, alpha: 0.6 + pulse(instant, 0.5) * 0.3 });
  floor.stamp(terminal, colour, at);
  actors.stamp(ICONS[reward], colour, screen);
  if (progress) actors.dial(at, rules.USE_RANGE, progress / 100, colour, 6);
  else floor.ring(at, rules.USE_RANGE, colour, 1.5, away <= rules.USE_RANGE ? 0.9 : 0.3);
  const label = away <= rules.USE_RANGE ? caption : signpost;
  if (away < READABLE) label(instant, REWARDS[reward], colour, at.x, at.y - 40);
}

/** @param {Instant} instant */
function drawCrate(instant) {
  const { floor, frame, map, colours } = instant;
  const at = spot(map.crate);
  const weapon = frame.goal.crate;
  floor.stamp(crate, weapon ? colours.text : colours.edge, at);
  if (!weapon) return;
  floor.stamp(LOOSE[weapon], colours.text, { x: at.x, y: at.y - 3 });
  if (distance(frame.me, at) < READABLE) signpost(instant, weapon, colours.text, at.x, at.y - 38);
}
