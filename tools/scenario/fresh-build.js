import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../command.js";
import { manifest, root } from "../module.js";

const CODE_SOURCES = ["src", "scenarios", "rollup.config.mjs", "package-lock.json"];
const PACK_SOURCES = [...CODE_SOURCES, "docs", "lang", "module.json", "packs/_source", "tools/packs"];

const stat = (path) => statSync(join(root, path), { throwIfNoEntry: false });
const modified = (path) => stat(path)?.mtimeMs ?? 0;

/** Folders count too, since deleting a file changes only its folder. */
function isStale(outputs, sources) {
  const built = Math.min(...outputs.map(modified));
  const within = (path) => (stat(path)?.isDirectory() ? readdirSync(join(root, path), { recursive: true }) : []);
  return sources.some((source) => ["", ...within(source)].some((path) => modified(join(source, path)) > built));
}

/** Builds the code, and with `packs` the packs too, if a source is newer than the last build. */
export async function buildIfStale({ packs = false } = {}) {
  const packFiles = manifest.packs.map(({ path }) => `${path}/CURRENT`);
  try {
    if (isStale(manifest.esmodules, CODE_SOURCES)) await (await import("../compile.js")).compileCode();
    if (packs && isStale(packFiles, PACK_SOURCES)) await (await import("../packs/index.js")).compilePacks(root);
  } catch (error) {
    throw new Refusal(`The module does not build: ${error.message}`);
  }
}
