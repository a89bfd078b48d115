/** Reads scripts of commands on standard input, and prints what the client predicts for them. */

import { json } from "node:stream/consumers";

import { Grid } from "../../static/js/play/grid.js";
import { Predictor } from "../../static/js/play/predictor.js";

const { arena, scripts } = await json(process.stdin);

const results = scripts.map(({ map, start, commands, rays, lag, truths }) => {
  const grid = new Grid(arena.maps[map].rows, arena.rules.TILE);
  const predictor = new Predictor(arena, grid, start);
  const shifts = [];
  const ticks = commands.map(([moveX, moveY, aim, buttons], index) => {
    if (truths && index >= lag)
      shifts.push(predictor.reconcile(truths[index - lag], index - lag + 1));
    const deeds = predictor.apply(index + 1, { moveX, moveY, aim, buttons, reach: 0 });
    return { body: { ...predictor.body }, deeds: deeds.map(({ kind }) => kind) };
  });
  return { ticks, shifts, rays: rays.map((ray) => grid.ray(...ray)) };
});

process.stdout.write(JSON.stringify(results));
