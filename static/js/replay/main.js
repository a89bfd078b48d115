/** The replay page. */

import "../settings/apply.js";
import { find } from "../dom.js";
import { createStage } from "../render/stage.js";
import { connectControls } from "./controls.js";
import { Viewer } from "./viewer.js";

/** A hidden tab draws nothing, and comes back to where it was. */
const LONGEST_FRAME = 0.25;

/** @type {import("./viewer.js").ReplayConfig} */
const config = JSON.parse(find("#replay-config").textContent ?? "");
const rehearsal = config.kind === "rehearsal";
const stage = await createStage({
  parent: find("#stage"),
  minimap: /** @type {HTMLCanvasElement} */ (find("#minimap")),
  arena: config.arena,
  map: config.map,
  shadow: rehearsal ? "Your shadow" : config.opponent,
  shadowIs: rehearsal ? "player" : "enemy",
});
const viewer = new Viewer(config, stage);
connectControls(viewer);
// A link to a moment: ?attempt=N&tick=T, with attempts numbered from 1.
const query = new URLSearchParams(location.search);
const linked = config.attempts.findIndex(({ number }) => String(number) === query.get("attempt"));
if (linked < 0) viewer.open(0);
else viewer.open(linked, Number(query.get("tick")) || 0);

let last = Infinity;
requestAnimationFrame(function draw(now) {
  requestAnimationFrame(draw);
  viewer.draw(Math.min(Math.max(now - last, 0) / 1000, LONGEST_FRAME));
  last = now;
});
