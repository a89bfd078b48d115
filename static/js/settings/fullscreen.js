import { get } from "./store.js";

/** Enters or leaves fullscreen to match the setting. Browsers allow entry only during a press. */
export function matchFullscreen() {
  if (!document.fullscreenEnabled || get("fullscreen") === Boolean(document.fullscreenElement)) {
    return;
  }
  if (!get("fullscreen")) void document.exitFullscreen();
  else if (navigator.userActivation?.isActive ?? true) {
    // A refusal leaves the game in its window, which needs no message.
    document.documentElement.requestFullscreen({ navigationUI: "hide" }).catch(() => {});
  }
}
