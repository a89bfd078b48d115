/** The words over a replay: both sides' state, and the moments marked on its timeline. */

/** @import { ClientData, EventView } from "../types.js" */

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(id: string, text: string) => void} */
export function write(id, text) {
  const element = byId(id);
  if (element.textContent !== text) element.textContent = text;
}

/** @param {number} seconds */
export function clock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/**
 * @param {import("../render/stage.js").Frame} frame
 * @param {ClientData} arena
 */
export function showState({ me, kit, mind }, arena) {
  const { magazine } = arena.weapons[kit.weapon];
  write("player-state", `${me.hp} HP · ${kit.weapon} ${me.ammo}/${magazine}`);
  byId("mind").hidden = !mind;
  if (!mind) return;
  const read = mind.read ? arena.reads[mind.read] : null;
  const heard = mind.heard.length ? "Hears you" : "No contact";
  write("mind-doing", mind.doing);
  write("mind-senses", mind.sees_player ? "Sees you" : heard);
  write("mind-read", read ? `Read: ${read.title}` : "No read in play");
  write("mind-counter", read?.counter ?? "");
  byId("mind-read").className = read ? "is-memory" : "muted";
}

/** @param {import("./recording.js").Recording} recording */
export function showHighlights(recording) {
  const marks = recording.events(-1, recording.lastTick).flatMap((event) => {
    const tone = toneOf(event);
    if (!tone) return [];
    const mark = Object.assign(document.createElement("i"), { className: tone });
    mark.style.left = `${(100 * event.tick) / Math.max(recording.lastTick, 1)}%`;
    return [mark];
  });
  byId("highlights").replaceChildren(...marks);
}

/** A hit takes the colour of whoever dealt it. */
function toneOf(/** @type {EventView} */ { kind, who }) {
  if (kind === "read" || kind === "misread") return "is-memory";
  if (kind === "hit") return who === "enemy" ? "is-player" : "is-enemy";
  return "";
}
