import { type Catalogue, commonOptions } from "../catalogue";
import { fits } from "../fields";
import { type Id, qualify, rulesetOf, shortId } from "../ids";
import { outcomesOf } from "./compile";
import { HIT_POINTS } from "../vitality";
import type { Recipe } from "./schema";

/** The id of the ruleset that holds a world's own recipes. */
export const CUSTOM = "custom";

/**
 * A world's recipes without the reactions that would leave an unknown terrain, and the unknown ids that each names.
 * `others` holds the other enabled rulesets.
 */
export function link(recipes: readonly Recipe[], others: Catalogue): { recipe: Recipe; missing: Id[] }[] {
  const own = new Set(recipes.map(({ id }) => id));
  const optionsOf = (id: Id) => {
    if (rulesetOf(id) === CUSTOM) return own.has(shortId(id)) ? commonOptions : undefined;
    return others.find("terrain", id) && others.optionsOf(id);
  };

  return recipes.map((recipe) => {
    const missing = new Set<Id>();
    const found = (id: Id, there: unknown): boolean => Boolean(there) || !missing.add(id);
    for (const each of outcomesOf(recipe)) {
      if ("status" in each) found(each.status, others.find("status", each.status));
      if ("value" in each) found(each.value, each.value === HIT_POINTS || others.find("value", each.value));
    }
    const reactions = Object.entries(recipe.reactions).filter(([, reaction]) =>
      reaction?.leaves.every(({ terrain, options = {} }) => {
        const fields = optionsOf(qualify(CUSTOM, terrain));
        const takes = ([id, value]: [string, unknown]) =>
          found(
            `${terrain}.${id}`,
            fields?.some((field) => field.id === id && fits(field, value)),
          );
        return found(terrain, fields) && Object.entries(options).every(takes);
      }),
    );
    return { recipe: { ...recipe, reactions: Object.fromEntries(reactions) }, missing: [...missing] };
  });
}
