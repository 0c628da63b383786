import { readdirSync, readFileSync } from "node:fs";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import terser from "@rollup/plugin-terser";
import esbuild from "rollup-plugin-esbuild";
import { licences } from "./tools/licences.js";
import { shippedScenarios } from "./tools/shipped-scenarios.js";

const target = "es2022";

/**
 * A module is never split between chunks, so all that any window uses of valibot would load with the core. The files
 * outside the core get a copy of their own.
 */
const secondValibot = () => ({
  name: "second-valibot",
  async resolveId(source, importer) {
    const lazy = /src[\\/](import-export|systems|selftest|rules[\\/]recipes|ui[\\/]chat)[\\/]/.test(importer ?? "");
    return source === "valibot" && lazy ? `${(await this.resolve(source, importer)).id}?lazy` : null;
  },
  load: (id) => (id.endsWith("?lazy") ? readFileSync(id.slice(0, -"?lazy".length), "utf8") : null),
});

/** Foundry names hooks after the classes of applications, layers and placeables, so what extends its classes keeps its name. */
const foundryClasses = new RegExp(
  `^(${readdirSync("src", { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .flatMap((file) => [
      ...readFileSync(`src/${file}`, "utf8").matchAll(/\bclass (\w+)(?:<.*>)?\s+extends\s+(?!Error\b)/g),
    ])
    .map(([, name]) => name)
    .join("|")})(\\$\\d+)?$`,
);

export default {
  input: { "living-terrain": "src/main.ts" },
  // Lazy chunks must not import the entry itself: served under a second URL (with a query, say), it would run twice.
  preserveEntrySignatures: "strict",
  output: {
    dir: "build",
    format: "es",
    entryFileNames: "[name].mjs",
    // The hash stops a browser from mixing cached chunks of two releases.
    chunkFileNames: "[name]-[hash].mjs",
    generatedCode: "es2015",
    hoistTransitiveImports: false,
    sourcemap: true,
  },
  plugins: [
    secondValibot(),
    shippedScenarios(),
    nodeResolve(),
    esbuild({ target, minifySyntax: true }),
    terser({
      module: true,
      compress: { passes: 2, hoist_funs: true, unsafe_arrows: true },
      ecma: 2020,
      keep_classnames: foundryClasses,
      maxWorkers: 1,
    }),
    licences(),
  ],
  onwarn(warning, warn) {
    if (["UNRESOLVED_IMPORT", "MISSING_EXPORT"].includes(warning.code)) throw new Error(warning.message);
    warn(warning);
  },
};
