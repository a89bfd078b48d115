/** The parts of Phaser that the game uses. build.js bundles them as static/vendor/phaser.js. */

// Each of these adds itself to every scene.
import "phaser/src/events/EventEmitter.js";
import "phaser/src/cameras/2d/CameraManager.js";
import "phaser/src/scene/ScenePlugin.js";
import "phaser/src/gameobjects/DisplayList.js";
import "phaser/src/gameobjects/UpdateList.js";
import "phaser/src/gameobjects/graphics/GraphicsCreator.js";
import "phaser/src/gameobjects/image/ImageCreator.js";
import "phaser/src/gameobjects/image/ImageFactory.js";
import "phaser/src/gameobjects/layer/LayerFactory.js";

import CONST from "phaser/src/const.js";
import Game from "phaser/src/core/Game.js";
import Scale from "phaser/src/scale/const/SCALE_MODE_CONST.js";
import Scene from "phaser/src/scene/Scene.js";
import FilterMode from "phaser/src/textures/const.js";

export { Game, Scale, Scene };
export const { CANVAS, WEBGL } = CONST;
export const Textures = { FilterMode };
