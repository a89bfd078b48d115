/** The first screen: how far the download has come. */

import { fill, find, writeAll } from "../dom.js";

/** The bar's share for the download. The rest is for painting the map and connecting. */
const DOWNLOAD = 0.85;
/** Files come to light only as others arrive, so the bar closes in on its end at this pace. */
const BYTES_TO_HALF = 70_000;

export class Loading {
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  /**
   * @template {Promise<unknown>[] | []} Imports
   * @param {Imports} imports
   */
  async download(imports) {
    let bytes = 0;
    const arrivals = new PerformanceObserver((list) => {
      for (const entry of /** @type {PerformanceResourceTiming[]} */ (list.getEntries())) {
        bytes += entry.encodedBodySize;
      }
      const step = `Downloading the game: ${Math.round(bytes / 1000)} KB`;
      this.#show(step, DOWNLOAD * (1 - 0.5 ** (bytes / BYTES_TO_HALF)));
    });
    arrivals.observe({ type: "resource", buffered: true });
    try {
      const modules = await Promise.all(imports);
      this.#show("Painting the map", DOWNLOAD);
      return modules;
    } finally {
      arrivals.disconnect();
    }
  }

  connecting() {
    this.#show("Connecting", (1 + DOWNLOAD) / 2);
  }

  /** @type {(step: string, share: number) => void} */
  #show(step, share) {
    const bar = find(".bar", this.#root);
    writeAll(this.#root, { step });
    fill(bar, share);
    bar.ariaValueNow = String(Math.round(share * 100));
  }
}
