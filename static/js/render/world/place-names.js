/** The names of the places and lanes that the enemy speaks of. They fade during a fight. */

import { distance, spot } from "../../geometry.js";
import { palette } from "../../palette.js";

/** @import { Sprite } from "../engine/stamps.js" */

/** @type {(text: string, size: number) => Sprite} */
const lettering = (text, size) => ({
  size: [text.length * size * 0.66, size * 1.2],
  paint(brush, colour) {
    brush.context.letterSpacing = `${Math.round(size / 7)}px`;
    brush.write(text.toUpperCase(), 0, 0, `700 ${size}px ${palette().display}`, colour);
  },
});

export class PlaceNames {
  /**
   * @param {import("../../types.js").ArenaMap} map
   * @param {string} colour
   */
  constructor(map, colour) {
    this.colour = colour;
    const { terminals, crate, player_spawn, enemy_spawn } = map;
    const fixtures = [...Object.values(terminals), crate, player_spawn, enemy_spawn];
    const lanes = Object.entries(terminals).map(([lane, [x, y]]) => (
      { x, y: y + 92, sprite: lettering(lane, 34), alpha: 0.22 }
    ));
    const places = map.places.map(({ label, x, y }) => {
      const fixture = fixtures.map(spot).find((at) => distance(at, { x, y }) < 60);
      return { x, y: fixture ? fixture.y + 42 : y, sprite: lettering(label, 20), alpha: 0.5 };
    });
    this.names = [...lanes, ...places];
  }

  /** @param {import("../instant.js").Instant} instant */
  draw({ floor, camera, lull }) {
    if (!lull) return;
    for (const name of this.names) {
      if (!camera.shows(name.x, name.y, 150)) continue;
      floor.stamp(name.sprite, this.colour, name, { alpha: name.alpha * lull });
    }
  }
}
