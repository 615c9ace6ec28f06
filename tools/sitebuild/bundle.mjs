// Usage: node bundle.mjs FOLDER. Bundles the page's JavaScript and CSS into FOLDER,
// and prints the npm packages that went in, as JSON.

import { existsSync, readFileSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";

const [outdir] = process.argv.slice(2);
const lock = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8"));
const lazy = existsSync("assets/js/lazy") ? readdirSync("assets/js/lazy").filter((name) => name.endsWith(".js")) : [];
const games = readdirSync("assets/css/games").filter((name) => name.endsWith(".css"));
const sheets = ["app.css", ...games.sort().map((name) => `games/${name}`), "table.css", "core/loader.css"];

// Parts of PyScript that this page does without, and what stands in for each.
const PYSCRIPT_STAND_INS = [
  // The editor, terminal and other plugins.
  [/@pyscript.core.src.plugins\.js$/, "export default {};"],
  [/@pyscript.core.src.plugins.(codemirror|donkey)\.js$/, "export default undefined;"],
  // Its Python helpers. The app reaches the page through Pyodide's `js`.
  [/@pyscript.core.src.stdlib\.js$/, "export const stdlib = '', optional = '';"],
  // Its package cache: it would leave a database on the origin, and never start where storage is blocked.
  [/idb-map.(index|sync)\.js$/, "export default class extends Map { constructor() { super(); } sync() {} close() {} }"],
  // Parsers and tables for features that pyscript.toml does not use.
  [/polyscript.esm.(interpreter|3rd-party).(pyodide_graph|toml|zip)\.js$/, "export default {};"],
];

const leanPyScript = {
  name: "lean-pyscript",
  setup({ onLoad }) {
    for (const [filter, contents] of PYSCRIPT_STAND_INS) onLoad({ filter }, () => ({ contents }));
    // It would search every redraw for scripts and `py-*` attributes. The page's one script is there from the start.
    onLoad({ filter: /polyscript.esm.index\.js$/ }, ({ path }) => ({
      contents: `class MutationObserver { observe() {} }\n${readFileSync(path, "utf8")}`,
    }));
  },
};

const shared = {
  outdir,
  bundle: true,
  minify: true,
  metafile: true,
  charset: "utf8",
  legalComments: "none", // They are all in licenses.txt.
  logLevel: "warning",
  preserveSymlinks: true,
};

const results = await Promise.all([
  build({
    ...shared,
    format: "esm",
    target: "es2022",
    entryPoints: ["loader.js", "interpreter.js", "pyscript.js", "snapshot-worker.js"]
      .concat(lazy.map((name) => `lazy/${name}`))
      .map((name) => `assets/js/${name}`),
    outbase: "assets/js",
    external: ["node:*", "ws"],
    alias: { "@pyscript/core/src/core.js": resolve("node_modules/@pyscript/core/src/core.js") },
    define: { PYODIDE_LOCK_INFO: JSON.stringify(lock.info) },
    plugins: [leanPyScript],
  }),
  build({ ...shared, target: "es5", entryPoints: ["assets/js/splash.js"] }),
  build({
    ...shared,
    stdin: { contents: sheets.map((name) => `@import "./${name}";`).join(""), loader: "css", resolveDir: "assets/css" },
    entryNames: "style",
    assetNames: "[name].[hash]",
    loader: { ".woff2": "file", ".woff": "file", ".svg": "dataurl", ".png": "file" },
    target: ["chrome112", "firefox115", "safari16.4"],
  }),
]);

const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
const packages = inputs.map((path) => path.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1]).filter(Boolean);
console.log(JSON.stringify([...new Set(packages)].sort()));
