/** The play page. */

import "../settings/apply.js";
import { find } from "../dom.js";
import { createStage } from "../render/stage.js";
import { Session } from "./session.js";

/** @type {import("../net/protocol.js").PlayConfig} */
const config = JSON.parse(find("#play-config").textContent ?? "");
/** @type {Session | null} */
let session = null;

const LOADING = Object.freeze({ phase: "connecting", transport: null, level: null, player: null });
Object.defineProperty(window, "memorium", {
  value: Object.freeze({ view: () => session?.view() ?? LOADING }),
});

const stage = await createStage({
  parent: find("#stage"),
  minimap: /** @type {HTMLCanvasElement} */ (find("#minimap")),
  arena: config.arena,
  map: config.map,
});
session = new Session(config, stage);

// A page restored by the Back button holds a dead connection and a run that has moved on.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload();
});
