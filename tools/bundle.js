import { rm } from "node:fs/promises";
import { rollup } from "rollup";
import config from "../rollup.config.mjs";

/** Writes build/. The last build stays in place if this one does not compile. */
export async function bundle() {
  const build = await rollup(config);
  await rm(config.output.dir, { recursive: true, force: true });
  await build.write(config.output);
  await build.close();
}
