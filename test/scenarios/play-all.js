import { readdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { root } from "../../tools/module.js";
import { loadFile } from "../../tools/scenario/load.js";
import { ScenarioWorld } from "../../tools/scenario/world.js";

const folder = join(root, "scenarios");
const files = readdirSync(folder).map((name) => [name, loadFile(join(folder, name))]);

/** Declares a test for each scenario of each file in scenarios/. `vary` may rewrite its steps. */
export function playAll({ vary = (steps) => steps, ...options }) {
  const world = new ScenarioWorld(options);
  afterAll(() => world.close());
  describe.each(files)(`V${options.core} ${options.clients}: %s`, (_, file) => {
    for (const scenario of file.scenarios) {
      it(scenario.name, async () =>
        expect(await world.play(file, { ...scenario, steps: vary(scenario.steps) })).toEqual([]),
      );
    }
  });
}
