import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../command.js";
import { manifest, root } from "../module.js";

const modified = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Folders count too, since deleting a file changes only its folder. */
function isStale() {
  const sources = readdirSync(join(root, "src"), { recursive: true }).map((path) => join("src", path));
  const built = Math.min(...manifest.esmodules.map(modified));
  return ["src", ...sources, "rollup.config.mjs", "package-lock.json"].some((path) => modified(path) > built);
}

export async function buildIfStale() {
  if (!isStale()) return;
  const { compileCode } = await import("../compile.js");
  try {
    await compileCode();
  } catch (error) {
    throw new Refusal(`The module does not build: ${error.message}`);
  }
}
