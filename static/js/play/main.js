/** The play page. It imports little, so that it can show the rest of the game arriving. */

import "../settings/apply.js";
import { find } from "../dom.js";
import { Loading } from "../screens/loading.js";

/** @type {import("../net/protocol.js").PlayConfig} */
const config = JSON.parse(find("#play-config").textContent ?? "");
/** @type {import("./session.js").Session | null} */
let session = null;

const LOADING = Object.freeze({ phase: "connecting", transport: null, level: null, player: null });
Object.defineProperty(window, "memorium", {
  value: Object.freeze({ view: () => session?.view() ?? LOADING }),
});

// A page restored by the Back button holds a dead connection and a run that has moved on.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload();
});

// Without nested styles the HUD would be a heap of text. start-failure.js tells the player.
if (!CSS.supports("selector(&)")) throw new Error("This browser has no nested CSS.");

const loading = new Loading(find("#connecting"));
const [{ createStage }, { Session }] = await loading.download([
  import("../render/stage.js"),
  import("./session.js"),
  // The largest file is asked for now, rather than when the stage's imports reach it.
  import("../../vendor/phaser.js"),
]);
const stage = await createStage({
  parent: find("#stage"),
  minimap: /** @type {HTMLCanvasElement} */ (find("#minimap")),
  arena: config.arena,
  map: config.map,
  shadow: config.opponent,
});
loading.connecting();
session = new Session(config, stage);
