/** A browser may take WebGL away at any moment: after a driver's crash, or to give a tab memory. */

/** Milliseconds to wait for it to come back. */
const PATIENCE = 3000;

export class ContextLoss {
  #timer = 0;
  #listening = new AbortController();
  #onEnd;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {object} handlers
   * @param {() => void} handlers.onLost
   * @param {(restored: boolean) => void} handlers.onEnd Called once, when the waiting is over.
   */
  constructor(canvas, { onLost, onEnd }) {
    const { signal } = this.#listening;
    const lost = () => {
      this.#timer = setTimeout(() => this.stopWaiting(), PATIENCE);
      onLost();
    };
    this.#onEnd = onEnd;
    canvas.addEventListener("webglcontextlost", lost, { signal });
    canvas.addEventListener("webglcontextrestored", () => this.stopWaiting(true), { signal });
  }

  /** Does nothing unless the context has been lost. */
  stopWaiting(restored = false) {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#listening.abort();
    this.#onEnd(restored);
  }
}
