import { nodeResolve } from "@rollup/plugin-node-resolve";
import terser from "@rollup/plugin-terser";
import esbuild from "rollup-plugin-esbuild";
import { licences } from "./tools/licences.js";

const target = "es2022";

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
    sourcemap: true,
  },
  plugins: [
    nodeResolve(),
    esbuild({ target, minifySyntax: true }),
    // Foundry names an application's render hooks after its class.
    terser({ module: true, compress: false, keep_classnames: true }),
    licences(),
  ],
  onwarn(warning, warn) {
    if (["UNRESOLVED_IMPORT", "MISSING_EXPORT"].includes(warning.code)) throw new Error(warning.message);
    warn(warning);
  },
};
