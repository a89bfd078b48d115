/** Carry the core to an exit, and hold it there. */

import { distance, spot } from "../geometry.js";
import { caption, pulse } from "../render/instant.js";
import { core, exitPad } from "../render/world/sprites/gear.js";
import { ICONS } from "../render/world/sprites/icons.js";
import { glow } from "../render/world/sprites/lights.js";

/** @type {import("./index.js").LevelKind} */
export const extraction = {
  objective: ({ goal, kit }) => ({
    text: kit.carrying ? "Hold the core at an exit" : "Pick up the core",
    steps: [Number(kit.carrying), goal.extraction / 100],
  }),

  targets({ frame, map, colours: { player: colour } }) {
    if (frame.goal.core) return [{ at: spot(map.core), icon: ICONS.core, colour }];
    return Object.values(map.exits).map((exit) => ({ at: spot(exit), icon: ICONS.exit, colour }));
  },

  activity({ me, kit, goal, enemy }, map, { EXIT_RADIUS }) {
    const atExit = Object.values(map.exits).some((exit) => distance(me, spot(exit)) <= EXIT_RADIUS);
    if (!kit.carrying || !atExit) return null;
    const text = enemy ? "Break its line of sight" : "Extracting: stay here";
    return { text, progress: goal.extraction / 100 };
  },

  draw(instant) {
    const { floor, actors, frame, map, rules, colours } = instant;
    const { carrying } = frame.kit;
    const colour = carrying ? colours.player : colours.muted;
    for (const at of Object.values(map.exits).map(spot)) {
      const pose = { scale: rules.EXIT_RADIUS / 80, alpha: 0.7 + pulse(instant, 0.8) * 0.3 };
      floor.stamp(exitPad, colour, at, pose);
      caption(instant, "Exit", colour, at.x, at.y + rules.EXIT_RADIUS + 20, { size: 15 });
      if (frame.goal.extraction && distance(frame.me, at) < rules.EXIT_RADIUS * 2) {
        actors.dial(at, rules.EXIT_RADIUS, frame.goal.extraction / 100, colour, 7);
      }
    }
    if (!frame.goal.core) return;
    const at = spot(map.core);
    actors.stamp(glow, colours.player, at, { scale: 2 + pulse(instant, 0.8), alpha: 0.6 });
    actors.stamp(core, colours.player, at, { angle: instant.calm ? 0 : instant.time, scale: 1.15 });
    caption(instant, "Core", colours.player, at.x, at.y - 38, { size: 15 });
  },
};
