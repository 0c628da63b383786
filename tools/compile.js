import { rm } from "node:fs/promises";
import { join } from "node:path";
import { rollup } from "rollup";
import config from "../rollup.config.mjs";
import { root } from "./module.js";

/** Writes build/ under `folder`. The last build stays in place if this one does not compile. */
export async function compileCode(folder = root) {
  const dir = join(folder, config.output.dir);
  const bundle = await rollup(config);
  await rm(dir, { recursive: true, force: true });
  await bundle.write({ ...config.output, dir });
  await bundle.close();
}

/** Writes build/ and the packs under `folder`. */
export async function compile(folder = root) {
  await compileCode(folder);
  const { compilePacks } = await import("./packs/index.js");
  await compilePacks(folder);
}
