/**
 * Bundles the play and replay pages into vendor/bundle, under the static folder that is named as
 * the argument. memorium/http/bundle.py serves the result only while it matches its sources.
 */

import { createHash } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { extname, join, relative, resolve, sep } from "node:path";

import { build } from "esbuild";

import { BROWSERS } from "./browsers.js";

/** The play page is split, so that its first file can show the rest arriving, or failing to. */
const ENTRIES = [
  { source: "js/play/main.js", name: "play", splitting: true },
  { source: "js/replay/main.js", name: "replay" },
  { source: "css/arena/all.css", name: "arena" },
];

const root = resolve(process.argv[2]);
const folder = join(root, "vendor", "bundle");
const address = (from, path) => relative(from, path).replaceAll(sep, "/");

/** Each source's digest, of the very bytes that were bundled. */
const sources = {};

const project = {
  name: "project",
  setup({ onLoad, onResolve }) {
    // Both pages share Phaser's file, and pictures are fetched only when they are shown.
    onResolve({ filter: /^\./ }, ({ path, kind, resolveDir }) => {
      const file = resolve(resolveDir, path);
      const apart = kind === "url-token" || address(root, file).startsWith("vendor/");
      return apart ? { path: address(folder, file), external: true } : undefined;
    });
    onLoad({ filter: /\.(js|css)$/ }, async ({ path }) => {
      const contents = await readFile(path);
      sources[address(root, path)] = createHash("sha256").update(contents).digest("hex");
      return { contents, loader: extname(path).slice(1) };
    });
  },
};

const entries = {};
await rm(folder, { recursive: true, force: true });
await mkdir(folder, { recursive: true });
for (const { source, name, splitting } of ENTRIES) {
  await build({
    entryPoints: { [name]: join(root, source) },
    outdir: folder,
    bundle: true,
    splitting,
    minify: true,
    format: "esm",
    target: BROWSERS,
    charset: "utf8",
    tsconfigRaw: {},
    plugins: [project],
  });
  entries[source] = address(root, join(folder, name + extname(source)));
}
// Last, so that a build which stops halfway is never served.
const sorted = Object.fromEntries(Object.entries(sources).sort());
await writeFile(join(folder, "manifest.json"), JSON.stringify({ entries, sources: sorted }));
