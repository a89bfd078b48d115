/** Bundles parts.js into the file that is named as the argument. scripts/vendor_hook.py runs it. */

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

import { BROWSERS } from "../browsers.js";

/** Phaser's source asks for each as `typeof NAME`, and expects its bundler to write the answer. */
const FEATURES = {
  CANVAS_RENDERER: true,
  WEBGL_RENDERER: true,
  WEBGL_DEBUG: false,
  FEATURE_SOUND: false,
  PLUGIN_CAMERA3D: false,
  PLUGIN_FBINSTANT: false,
};
const QUESTION = new RegExp(`typeof (${Object.keys(FEATURES).join("|")})\\b`, "g");

const features = {
  name: "features",
  setup: ({ onLoad }) =>
    onLoad({ filter: /phaser.src.*\.js$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(QUESTION, (_, name) => FEATURES[name]),
    })),
};

await build({
  entryPoints: [fileURLToPath(new URL("parts.js", import.meta.url))],
  outfile: process.argv[2],
  bundle: true,
  minify: true,
  format: "esm",
  target: BROWSERS,
  legalComments: "none",
  banner: { js: "/* Parts of Phaser, with eventemitter3. Both are MIT: see licences/. */" },
  plugins: [features],
});
