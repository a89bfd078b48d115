/** Grenades, mines, decoys and lit barrels, each with the warning that it owes. */

import { ahead, TURN } from "../../geometry.js";
import { HAZARD } from "../engine/colour.js";
import { pulse } from "../instant.js";
import { isFigure } from "./fighters.js";
import { DEVICES } from "./sprites/gear.js";
import { glow } from "./sprites/lights.js";

/** @import { DeviceView } from "../../types.js" */
/** @import { Instant } from "../instant.js" */

/** @type {(instant: Instant, kind: DeviceView["kind"]) => DeviceView | undefined} */
export function ownDevice({ frame }, kind) {
  return frame.devices.find((device) => device.who === "player" && device.kind === kind);
}

/** @param {Instant} instant */
export function drawDevices(instant) {
  const { frame, rules, colours, actors } = instant;
  for (const device of frame.devices) {
    const { kind, timer } = device;
    const colour = colours[device.who];
    if (kind === "barrel") fuse(device, HAZARD, 1 - timer / rules.BARREL_FUSE, instant);
    else if (kind === "grenade") fuse(device, colour, 1 - timer / rules.GRENADE_FUSE, instant);
    else if (kind === "mine") mine(device, colour, instant);
    else if (kind === "decoy" && !isFigure(device)) decoy(device, colour, instant);
    else continue;
    if (kind !== "barrel") actors.stamp(DEVICES[kind], colour, device, { angle: device.id });
  }
}

/**
 * The ring is the blast's true reach, and it fills as the fuse burns.
 * @type {(device: DeviceView, colour: string, burnt: number, instant: Instant) => void}
 */
function fuse(device, colour, burnt, { actors, rules }) {
  actors.disc(device, rules.BLAST_RADIUS, colour, 0.08);
  actors.disc(device, rules.BLAST_RADIUS * burnt, colour, 0.16);
  actors.ring(device, rules.BLAST_RADIUS, colour, 2.5, 0.9);
  for (let tick = 0; tick < 24; tick++) {
    const rim = ahead(device, (tick * TURN) / 24, rules.BLAST_RADIUS);
    actors.line(rim, ahead(rim, (tick * TURN) / 24, -10), colour, 2, 0.7);
  }
  actors.stamp(glow, colour, device, { scale: 0.6 + burnt, light: true });
}

/** @type {(device: DeviceView, colour: string, instant: Instant) => void} */
function mine(device, colour, instant) {
  const { actors, rules } = instant;
  if (device.timer) return actors.dial(device, 22, 1 - device.timer / rules.MINE_ARMING, colour, 2);
  const blink = pulse(instant, 1.6) ** 2;
  actors.dashes(device, rules.MINE_TRIGGER, colour, 2, 0.35 + blink * 0.5);
  instant.air.stamp(glow, colour, device, { scale: 0.4 + blink, alpha: 0.9, light: true });
}

/** @type {(device: DeviceView, colour: string, instant: Instant) => void} */
function decoy(device, colour, { actors, rules }) {
  actors.dial(device, 19, device.timer / rules.DECOY_TICKS, colour, 2);
}
