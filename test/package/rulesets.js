import { importSource } from "../../tools/source.js";

export const rules = await importSource(
  "src/foundry/registry.ts",
  ...["carriers", "catalogue", "entries", "ids", "text"].map((name) => `src/rules/${name}.ts`),
);

export const rulesets = rules.RULESETS.map(({ ruleset }) => ruleset);

const catalogue = new rules.Catalogue(rulesets);

/** Every built-in row that has a compendium entry. */
export const entries = ["terrain", "preset", "status"].flatMap((kind) =>
  [...catalogue.all(kind)].filter(([, { unlisted }]) => !unlisted).map(([id, { icon }]) => ({ kind, id, icon })),
);
