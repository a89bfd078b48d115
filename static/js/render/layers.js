/** The layers of the picture: everything that belongs to one engine, and goes with it. */

import { Pen } from "./engine/pen.js";
import { Stamps } from "./engine/stamps.js";
import { Fog } from "./world/fog.js";
import { Ground } from "./world/ground/ground.js";
import { PlaceNames } from "./world/place-names.js";

export class Layers {
  /**
   * @param {import("./engine/engine.js").Engine} engine
   * @param {import("../types.js").ArenaMap} map
   * @param {import("./world/walls.js").Walls} walls
   */
  constructor(engine, map, walls) {
    this.engine = engine;
    this.stamps = new Stamps(engine.world.textures);
    // The order in which these are made is the order in which they are drawn.
    this.ground = new Ground(engine.world, map, walls);
    this.placeNames = new PlaceNames(map, this.ground.theme.stencil);
    const floor = new Pen(engine.world, this.stamps);
    this.fog = new Fog(engine, walls, this.ground.theme);
    const actors = new Pen(engine.world, this.stamps);
    const air = new Pen(engine.world, this.stamps);
    this.pens = { floor, actors, air, screen: new Pen(engine.overlay, this.stamps) };
  }
}
