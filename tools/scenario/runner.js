import { join } from "node:path";
import { build } from "esbuild";
import { root } from "../module.js";

// Node 20 cannot import TypeScript. The runner comes from this checkout whichever build it is to play against.
const { outputFiles } = await build({
  entryPoints: [join(root, "src/selftest/scenarios/play.ts")],
  bundle: true,
  format: "esm",
  write: false,
  footer: { js: "//# sourceURL=scenario-runner.js" },
});

export const { play, readFile } = await import(
  `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`
);
