import { readdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { root } from "../../tools/module.js";
import { loadFile } from "../../tools/scenario/load.js";
import { Venue } from "../../tools/scenario/venue.js";

const folder = join(root, "scenarios");
const files = readdirSync(folder).map((name) => [name, loadFile(join(folder, name))]);

/** Declares a test for each scenario of each file in scenarios/. `vary` may rewrite its steps. */
export function playAll({ vary = (steps) => steps, ...options }) {
  const venue = new Venue(options);
  afterAll(() => venue.close());
  describe.each(files)(`V${options.core} ${options.clients}: %s`, (_, file) => {
    for (const scenario of file.scenarios) {
      it(scenario.name, async () =>
        expect(await venue.play(file, { ...scenario, steps: vary(scenario.steps) })).toEqual([]),
      );
    }
  });
}
