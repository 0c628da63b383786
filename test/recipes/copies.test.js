import { expect, it } from "vitest";
import { importSource } from "../../tools/source.js";
import { openWith } from "./table.js";

const { copyOf, forge } = await importSource("src/rulesets/forge/index.ts", "src/rules/recipes/copy.ts");

const copies = forge.terrains.map((row) => ({ ...copyOf("forge", row).row, name: row.id }));

// Where the original asks for a pool, its copy takes poise.
const choose = (options, wanted) => options.find(({ id }) => id === wanted || id === "poise").id;

it.each(["pay", "suffer"])(
  "a copy of each Forge terrain does as its original to one who chooses to %s",
  async (wanted) => {
    const table = await openWith(copies);
    const { gm } = table;
    const results = { forge: {}, custom: {} };
    for (const [row, { id }] of copies.entries()) {
      for (const [side, ruleset] of ["forge", "custom"].entries()) {
        const [name, column] = [`${ruleset} ${id}`, 5 * side + 2];
        await table.addToken(name, [column, row]);
        await table.place(`${ruleset}:${id}`, [
          [column + 1, row],
          [column + 2, row],
        ]);
        await gm.move(name, [column + 2, row]);
        while (gm.api.questions().length) await gm.answer(choose(gm.api.questions()[0].options, wanted));
        const { poise, focus, momentum, stress, statuses, at } = gm.sheet(name);
        results[ruleset][id] = { poise, focus, momentum, stress, statuses, went: at[0] - column };
      }
    }
    expect(results.custom).toEqual(results.forge);
    expect(results.custom.icy).toMatchObject(wanted === "pay" ? { poise: 6 } : { statuses: ["unbalanced"] });
  },
);
