import { type Definition, definitions, storeDefinitions } from "../../foundry/custom";
import { VERSION } from "../../foundry/stored";
import { Catalogue } from "../../rules/catalogue";
import { stableId } from "../../rules/entries";
import { compile } from "../../rules/recipes/compile";
import { CUSTOM } from "../../rules/recipes/links";
import type { Recipe } from "../../rules/recipes/schema";
import { BadInput, say } from "../../rules/text";
import { everything } from "./choices";
import { describe } from "./describe";

// A stored entry's `automatic` is the hash of the rule text that the editor wrote for it.

/** Text that release 1 wrote, or that was imported, has no hash, and is known by being what would be written now. */
export function hasAutomaticRule({ recipe, raw }: Definition, rules = everything()): boolean {
  if (!recipe?.rule) return false;
  return (
    (raw as { automatic?: unknown }).automatic === stableId(recipe.rule) || recipe.rule === describe(recipe, rules)
  );
}

interface Change {
  /** Added, or stored in place of those with the same ids. */
  readonly saved?: readonly Recipe[];
  /** Whether a saved recipe with no rule text has one written for it. */
  readonly writesRule?: boolean;
  readonly isDeleted?: (definition: Definition) => boolean;
}

/** Changes the world's terrains in one write. Automatic rule texts are written again, since they name other terrains. */
export async function changeTerrains({ saved = [], writesRule = false, isDeleted }: Change): Promise<void> {
  const before = everything();
  const rows = definitions()
    .filter((each) => !isDeleted?.(each))
    .map((each) => ({ id: each.id, recipe: each.recipe, raw: each.raw, automatic: hasAutomaticRule(each, before) }));
  for (const recipe of saved) {
    const index = rows.findIndex(({ id }) => id === recipe.id);
    if (index >= 0 && !rows[index]?.recipe) throw new BadInput(say("custom.unreadableId", { name: recipe.name }));
    const [raw, automatic] = [{ version: VERSION, terrain: recipe }, writesRule && !recipe.rule];
    rows[index < 0 ? rows.length : index] = { id: recipe.id, recipe, raw, automatic };
  }
  const custom = compile(
    CUSTOM,
    rows.flatMap(({ recipe }) => recipe ?? []),
  );
  const after = new Catalogue([...before.rulesets.filter(({ id }) => id !== CUSTOM), custom]);
  const entries = rows.map(({ recipe, raw, automatic }) => {
    if (!recipe || !automatic) return raw;
    const rule = describe(recipe, after);
    return rule === recipe.rule ? raw : { version: VERSION, terrain: { ...recipe, rule }, automatic: stableId(rule) };
  });
  await storeDefinitions(entries);
}
