import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { root } from "./module.js";

const [NAME, ID] = ["virtual:scenarios", "\0scenarios"];

/** A Rollup plugin that makes scenarios/*.yaml a module, so that the self-test needs no YAML parser. */
export const shippedScenarios = () => ({
  name: "shipped-scenarios",
  resolveId: (source) => (source === NAME ? ID : null),
  load(id) {
    if (id !== ID) return null;
    const folder = join(root, "scenarios");
    const files = readdirSync(folder)
      .filter((name) => name.endsWith(".yaml"))
      .sort()
      .map((name) => {
        const data = parse(readFileSync(join(folder, name), "utf8"), { merge: true, maxAliasCount: 10_000 });
        return [name.replace(/\.yaml$/, ""), data];
      });
    return `export default JSON.parse(${JSON.stringify(JSON.stringify(Object.fromEntries(files)))});`;
  },
});
