/** Reads levels with their commands on standard input, and prints each frame that is drawn. */

import { json } from "node:stream/consumers";

import { LiveLevel } from "../../static/js/play/live-level.js";

const { arena, scripts, lag } = await json(process.stdin);
const TICK = { elapsed: 1000 / arena.rules.TICK_RATE, untilTick: 0, delay: 0 };

const results = scripts.map(({ map, start, commands, truths }) => {
  const level = new LiveLevel(arena, arena.maps[map], { ...start, full: true });
  return commands.map(([moveX, moveY, aim, buttons, reach], index) => {
    if (index >= lag) level.receive({ ...truths[index - lag], full: true }, index - lag + 1);
    level.predict(index + 1, { moveX, moveY, aim, buttons, reach });
    return level.advance(TICK, null);
  });
});

process.stdout.write(JSON.stringify(results));
