import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { compileFunction } from "node:vm";
import { buildSync } from "esbuild";
import Handlebars from "handlebars";

const modules = new Map();

/** The built module, with the parts that load on demand, as a script whose free variables can be bound afresh for each tab. */
function bundle(folder, { id, esmodules = [] }) {
  const missing = esmodules.find((path) => !existsSync(join(folder, path)));
  if (missing) throw new Error(`${join(folder, missing)} does not exist; run "npm run build" first`);
  const { outputFiles } = buildSync({
    stdin: {
      contents: esmodules.map((path) => `import ${JSON.stringify(`./${path}`)};`).join("\n"),
      resolveDir: folder,
    },
    ...{ bundle: true, write: false, format: "iife", ignoreAnnotations: true, logLevel: "silent" },
    define: { "import.meta.url": JSON.stringify(`http://localhost/modules/${id}/${esmodules[0]}`) },
  });
  return `"use strict";${outputFiles[0].text}`;
}

function read(folder) {
  const text = (path) => readFileSync(join(folder, path), "utf8");
  const manifest = JSON.parse(text("module.json"));
  const english = (manifest.languages ?? []).filter(({ lang }) => lang === "en");
  const code = bundle(folder, manifest);
  const compiled = new Map();
  const templates = new Map();

  function file(url) {
    const [, path] = String(url).split(`modules/${manifest.id}/`);
    if (!path) throw new Error(`${url} is not a file of the module`);
    return text(path);
  }
  return {
    manifest,
    file,
    translations: english.map(({ path }) => JSON.parse(text(path))),
    template(url) {
      if (!templates.has(url)) templates.set(url, Handlebars.parse(file(url)));
      return templates.get(url);
    },
    run(globals) {
      const names = Object.keys(globals);
      const key = names.join();
      if (!compiled.has(key)) compiled.set(key, compileFunction(code, names, { filename: `${manifest.id}.bundle.js` }));
      compiled.get(key)(...Object.values(globals));
    },
  };
}

/** Reads and compiles a built module, once per process. */
export function loadModule(folder) {
  const path = resolve(folder);
  if (!modules.has(path)) modules.set(path, read(path));
  return modules.get(path);
}
