import { readdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { root } from "../../tools/module.js";
import { loadFile } from "../../tools/scenario/load.js";
import { CORES, Venue } from "../../tools/scenario/venue.js";

const folder = join(root, "scenarios");

/** Declares a test for each scenario of each file in scenarios/, on each core. `vary` may rewrite its steps. */
export function playAll({ cores = CORES, vary = (steps) => steps, ...options }) {
  describe.each(cores)("V%i", (core) => {
    const venue = new Venue({ core, ...options });
    afterAll(() => venue.close());
    describe.each(readdirSync(folder))("%s", (name) => {
      const file = loadFile(join(folder, name));
      for (const scenario of file.scenarios) {
        it(scenario.name, async () =>
          expect(await venue.play(file, { ...scenario, steps: vary(scenario.steps) })).toEqual([]),
        );
      }
    });
  });
}
