/** A showdown's last phase: the player's shadow stands up from under them, and goes to hunt. */

import { ahead, clamp, radians } from "../../geometry.js";
import { INK } from "../engine/colour.js";
import { caption, tintEdges } from "../instant.js";
import { easeOut } from "./effects.js";
import { FIGURE } from "./figure.js";
import { HELD, shadowBody } from "./sprites/bodies.js";
import { glow } from "./sprites/lights.js";

/** The share of the pause between phases that it takes, so that it is gone before the real one. */
const SHARE_OF_BREAK = 0.85;

/** @type {import("./event-effects.js").Reaction} */
export function enterShadow(_, effects, { frame, rules }) {
  // To one side, and clear of the banners above and below the player.
  const heading = frame.me.x < rules.WORLD_WIDTH / 2 ? 0 : Math.PI;
  effects.add((SHARE_OF_BREAK * rules.PHASE_BREAK) / rules.TICK_RATE, (age, instant) => {
    const { actors, air, colours, calm, frame: { me, kit } } = instant;
    /** @type {(from: number, to: number) => number} */
    const span = (from, to) => clamp((age - from) / (to - from), 0, 1);
    const [woken, left] = [span(0.25, 0.4), 1 - span(0.8, 1)];
    const out = calm ? 1 : easeOut(span(0.05, 0.45));
    const at = ahead(me, heading, out * 170);
    const alpha = span(0, 0.15) * left;
    tintEdges(instant, INK, alpha, 0.45);
    const stain = { angle: heading, length: 1 + out * 4, scale: 2, alpha };
    instant.floor.stamp(glow, INK, ahead(me, heading, out * 95), stain);
    actors.stamp(glow, INK, at, { scale: 3.4, alpha });
    actors.stamp(glow, colours.enemy, at, { scale: 2.6, alpha: woken * left * 0.7 });
    // It mirrors the player's aim, as a reflection would.
    const angle = Math.PI - radians(me.aim, rules);
    const pose = { angle, scale: FIGURE * (1 + out * 0.6), alpha: alpha * Math.min(1, out * 2) };
    actors.stamp(HELD[kit.weapon], colours.enemy, at, { ...pose, alpha: woken * left });
    actors.stamp(shadowBody, colours.enemy, at, pose);
    const wave = span(0.25, 0.6);
    if (wave && !calm) air.ring(at, 50 + wave * 200, colours.enemy, 4, 1 - wave);
    const style = { size: 26, alpha: woken * left };
    caption(instant, "Your shadow", colours.enemy, at.x, at.y + 84, style);
  });
}
