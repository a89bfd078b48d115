/** The words over a replay: both sides' state, and the moments marked on its timeline. */

import { find, make, show, write } from "../dom.js";

/** @import { ClientData, EventView } from "../types.js" */

/**
 * @param {import("../render/stage.js").Frame} frame
 * @param {ClientData} arena
 * @param {string} quarry Who the enemy is fighting.
 */
export function showState({ me, kit, mind }, arena, quarry) {
  const { magazine } = arena.weapons[kit.weapon];
  const perks = Object.keys(kit.perks ?? {}).map((name) => arena.perks[name]?.title ?? name);
  const state = [`${me.hp} HP`, `${kit.weapon} ${me.ammo}/${magazine}`, ...perks];
  write(find("#player-state"), state.join(" · "));
  show(find("#mind"), Boolean(mind));
  if (!mind) return;
  const read = mind.read ? arena.reads[mind.read] : null;
  const heard = mind.heard.length ? `Hears ${quarry}` : "No contact";
  write(find("#mind-doing"), mind.doing);
  write(find("#mind-senses"), mind.sees_player ? `Sees ${quarry}` : heard);
  write(find("#mind-read"), read ? `Read: ${read.title}` : "No read in play");
  write(find("#mind-counter"), read?.counter ?? "");
  find("#mind-read").className = read ? "is-memory" : "muted";
}

/** @param {import("./recording.js").Recording} recording */
export function showHighlights(recording) {
  const marks = recording.events(-1, recording.lastTick).flatMap((event) => {
    const tone = toneOf(event);
    if (!tone) return [];
    const mark = make("i", { className: tone });
    mark.style.left = `${(100 * event.tick) / Math.max(recording.lastTick, 1)}%`;
    return [mark];
  });
  find("#highlights").replaceChildren(...marks);
}

/** A hit takes the colour of whoever dealt it. */
function toneOf(/** @type {EventView} */ { kind, who }) {
  if (kind === "read" || kind === "misread") return "is-memory";
  if (kind === "hit") return who === "enemy" ? "is-player" : "is-enemy";
  return "";
}
