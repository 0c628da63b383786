import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readText, root } from "../../tools/module.js";
import { scratch } from "./scratch.js";

/** An importing file, the file it imports, the rule that this breaks (if any), and the kind of import. */
const IMPORTS = [
  ["src/geometry/a.ts", "src/rules/z.ts", "geometry-stands-alone", "import type"],
  ["src/rules/a.ts", "src/rulesets/one/z.ts", "rules-name-no-game"],
  ["src/rules/b.ts", "src/geometry/z.ts"],
  ["src/rules/c.ts", "src/rules/d.ts", "no-cycles-at-run-time"],
  ["src/rules/d.ts", "src/rules/c.ts"],
  ["src/rules/e.ts", "src/rules/f.ts"],
  ["src/rules/f.ts", "src/rules/e.ts", undefined, "import type"],
  ["src/rulesets/one/a.ts", "src/rulesets/two/z.ts", "no-ruleset-imports-another"],
  ["src/rulesets/one/b.ts", "src/foundry/z.ts", "rulesets-are-pure"],
  ["src/foundry/registry.ts", "src/ui/z.ts"],
  ["src/main.ts", "src/foundry/registry.ts"],
  ["src/ui/c.ts", "src/foundry/registry.ts", "only-main-imports-the-registry"],
  ["src/foundry/a.ts", "src/ui/z.ts", "foundry-knows-no-ui-or-game-system"],
  ["src/foundry/b.ts", "src/systems/dnd5e.ts", "foundry-knows-no-ui-or-game-system"],
  ["src/systems/a.ts", "src/ui/z.ts", "systems-know-no-ui"],
  ["src/import-export/a.ts", "src/foundry/z.ts", "import-export-is-pure"],
  ["src/ui/a.ts", "src/foundry/z.ts"],
  ["src/ui/d.ts", "src/ui/e.ts", "no-cycles"],
  ["src/ui/e.ts", "src/ui/d.ts", undefined, "import()"],
  ["src/ui/f.ts", "src/ui/g.ts", "no-cycles"],
  ["src/ui/g.ts", "src/ui/f.ts", undefined, "import type"],
  ["src/ui/b.ts", "sandbox/z.js", "src-ships-alone"],
  ["src/selftest/scenarios/a.ts", "src/rules/z.ts", "self-test-sees-the-module-from-outside"],
  ["src/selftest/scenarios/b.ts", "src/api/index.ts", undefined, "import type"],
];

it("the layer check reports each import that crosses a layer the wrong way, and no other", () => {
  const source = "export class Thing {}\n";
  const folder = scratch({
    ...Object.fromEntries(IMPORTS.map(([, to]) => [to, source])),
    ...Object.fromEntries(
      IMPORTS.map(([from, to, , kind = "import"]) => {
        const up = "../".repeat(from.split("/").length - 1);
        const line = kind === "import()" ? `import("${up}${to}");` : `${kind} { Thing as Other } from "${up}${to}";`;
        return [from, `${line}\n${source}`];
      }),
    ),
  });
  const cruiser = join(root, "node_modules/dependency-cruiser/bin/dependency-cruise.mjs");
  const args = [cruiser, "src", "--config", join(root, ".dependency-cruiser.js"), "--output-type", "json"];
  const { violations } = JSON.parse(spawnSync(process.execPath, args, { cwd: folder }).stdout).summary;

  const expected = IMPORTS.filter(([, , rule]) => rule).map(([from, , rule]) => `${from} ${rule}`);
  expect(violations.map(({ from, rule }) => `${from} ${rule.name}`).sort()).toEqual(expected.sort());
});

it("the module is one script: import() only loads the self-test or the importer, or tries one of them again", () => {
  const callers = readdirSync(join(root, "src"), { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .flatMap(
      (file) =>
        readText("src", file)
          .match(/(?<![\w#`.])import\s*\(/g)
          ?.map(() => file.replaceAll("\\", "/")) ?? [],
    );
  expect(callers.sort()).toEqual(["ui/import-export/index.ts", "ui/on-demand.ts", "ui/selftest/index.ts"]);
});
