import { readdirSync } from "node:fs";
import { readJson, readText } from "./module.js";

function notice(folder) {
  const { name, version } = readJson(folder, "package.json");
  const find = (pattern) => readdirSync(folder).find((file) => pattern.test(file));
  const [licence, readme] = [find(/^licen[cs]e/i), find(/^readme/i)];
  const text = licence ? readText(folder, licence) : readme && readText(folder, readme).split(/^#+ Licen[cs]e$/im)[1];
  if (!text) throw new Error(`${name} would be bundled, but it has no licence to ship with it.`);
  return `${name} ${version}\n\n${text.trim()}\n`;
}

/** A Rollup plugin that ships the licence of each bundled library, since minifying drops their notices. */
export const licences = () => ({
  name: "licences",
  generateBundle(_, bundle) {
    const folders = Object.values(bundle)
      .flatMap((chunk) => chunk.moduleIds ?? [])
      .flatMap((id) => id.replaceAll("\\", "/").match(/^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
    const source = [...new Set(folders)].sort().map(notice).join("\n---\n\n");
    this.emitFile({ type: "asset", fileName: "licences.txt", source });
  },
});
