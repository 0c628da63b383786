import { build } from "esbuild";
import { root } from "./module.js";

/** The exports of the given pure TypeScript files, bundled together so that Node can run them. */
export async function importSource(...paths) {
  const { outputFiles } = await build({
    stdin: { contents: paths.map((path) => `export * from "./${path}";`).join("\n"), resolveDir: root },
    bundle: true,
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`);
}
