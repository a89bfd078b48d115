/** What a flash does to the player's view. */

import { caption } from "../instant.js";

/** Seconds for the glare to clear, once sight is back. */
const CLEARING = 0.3;
/** Never full white, and dark under reduced motion, so that the screen does not flash. */
const GLARE = { colour: "#cfd6e0", alpha: 0.55 };
const GLOOM = { colour: "#05070a", alpha: 0.7 };

export class Blindness {
  #depth = 0;

  /** @param {import("../instant.js").Instant} instant */
  draw(instant) {
    const { frame, screen, camera, colours, step, calm } = instant;
    this.#depth = frame.kit.blind ? 1 : Math.max(0, this.#depth - step / CLEARING);
    if (!this.#depth || frame.mind) return;
    const { colour, alpha } = calm ? GLOOM : GLARE;
    screen.box(0, 0, camera.width, camera.height, colour, alpha * this.#depth);
    const style = { size: 20, alpha: this.#depth };
    caption(instant, "Blinded", colours.text, frame.me.x, frame.me.y - 76, style);
  }
}
