/** Terminals, the crate, the core and the exits. */

import { distance, spot } from "../geometry.js";
import { HEALTH } from "./colour.js";
import { caption, pulse } from "./moment.js";
import { LOOSE } from "./sprites/bodies.js";
import { core, crate, exitPad, terminal } from "./sprites/gear.js";
import { ICONS } from "./sprites/icons.js";
import { glow } from "./sprites/lights.js";

/** @import { Reward, TerminalView } from "../types.js" */
/** @import { Moment } from "./moment.js" */

/** @type {Record<Reward, string>} */
const REWARDS = { medkit: "Medkit", belief: "See its guess", jam: "Jam a read" };
/** Labels show from this near, so that a distant fight is not cluttered with words. */
const READABLE = 420;

/** Two of the rewards act on the enemy's memory, so they are gold. */
export function rewardColour(/** @type {Reward} */ reward, /** @type {Moment} */ { colours }) {
  return reward === "medkit" ? HEALTH : colours.memory;
}

/**
 * Where the level's goal wants the player now.
 * @param {Moment} moment
 */
export function targets(moment) {
  const { frame, level, map, colours } = moment;
  if (level.kind === "breach") {
    return frame.goal.terminals.filter(({ progress }) => progress < 100).map(({ lane, reward }) => (
      { at: spot(map.terminals[lane]), icon: ICONS[reward], colour: rewardColour(reward, moment) }
    ));
  }
  if (level.kind !== "extraction") return [];
  const colour = colours.player;
  if (frame.goal.core) return [{ at: spot(map.core), icon: ICONS.core, colour }];
  return Object.values(map.exits).map((exit) => ({ at: spot(exit), icon: ICONS.exit, colour }));
}

/** @param {Moment} moment */
export function drawObjectives(moment) {
  if (moment.level.kind === "extraction") drawExtraction(moment);
  for (const view of moment.frame.goal.terminals) drawTerminal(view, moment);
  drawCrate(moment);
}

/** @type {(view: TerminalView, moment: Moment) => void} */
function drawTerminal({ lane, reward, progress }, moment) {
  const { floor, actors, map, rules, frame, colours } = moment;
  const at = spot(map.terminals[lane]);
  const screen = { x: at.x, y: at.y - 5.5 };
  if (progress >= 100) {
    floor.stamp(terminal, colours.edge, at);
    floor.stamp(ICONS.done, colours.muted, screen);
    return;
  }
  const colour = rewardColour(reward, moment);
  const away = distance(frame.me, at);
  floor.stamp(glow, colour, at, { scale: 1.7, alpha: 0.6 + pulse(moment, 0.5) * 0.3 });
  floor.stamp(terminal, colour, at);
  actors.stamp(ICONS[reward], colour, screen);
  if (progress) actors.dial(at, rules.USE_RANGE, progress / 100, colour, 6);
  else floor.ring(at, rules.USE_RANGE, colour, 1.5, away <= rules.USE_RANGE ? 0.9 : 0.3);
  if (away < READABLE) caption(moment, REWARDS[reward], colour, at.x, at.y - 40);
}

/** @param {Moment} moment */
function drawCrate(moment) {
  const { floor, frame, map, colours } = moment;
  const at = spot(map.crate);
  const weapon = frame.goal.crate;
  floor.stamp(crate, weapon ? colours.text : colours.edge, at);
  if (!weapon) return;
  floor.stamp(LOOSE[weapon], colours.text, { x: at.x, y: at.y - 3 });
  if (distance(frame.me, at) < READABLE) caption(moment, weapon, colours.text, at.x, at.y - 38);
}

/** @param {Moment} moment */
function drawExtraction(moment) {
  const { floor, actors, frame, map, rules, colours } = moment;
  const { carrying } = frame.kit;
  const colour = carrying ? colours.player : colours.muted;
  for (const at of Object.values(map.exits).map(spot)) {
    const pose = { scale: rules.EXIT_RADIUS / 80, alpha: 0.7 + pulse(moment, 0.8) * 0.3 };
    floor.stamp(exitPad, colour, at, pose);
    caption(moment, "Exit", colour, at.x, at.y + rules.EXIT_RADIUS + 20, { size: 15 });
    if (frame.goal.extraction && distance(frame.me, at) < rules.EXIT_RADIUS * 2) {
      actors.dial(at, rules.EXIT_RADIUS, frame.goal.extraction / 100, colour, 7);
    }
  }
  if (!frame.goal.core) return;
  const at = spot(map.core);
  actors.stamp(glow, colours.player, at, { scale: 2 + pulse(moment, 0.8), alpha: 0.6 });
  actors.stamp(core, colours.player, at, { angle: moment.calm ? 0 : moment.time, scale: 1.15 });
  caption(moment, "Core", colours.player, at.x, at.y - 38, { size: 15 });
}
