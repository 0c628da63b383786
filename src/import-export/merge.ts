import { stableId } from "../rules/entries";
import { qualify, same } from "../rules/ids";
import { CUSTOM } from "../rules/recipes/links";
import type { Recipe } from "../rules/recipes/schema";
import type { Haul, Plot } from "./haul";

/** What to do with a terrain whose id the world already uses for another. */
export const CHOICES = ["keep", "replace", "both"] as const;
export type Choice = (typeof CHOICES)[number];

export interface Arrival {
  /** Its id in the source. */
  readonly id: string;
  /** As it would be stored. */
  readonly recipe: Recipe;
  readonly fate: "new" | "present" | Choice;
}

/** A copy's id comes from its content, so that the next import finds it again. */
const copyId = (recipe: Recipe): string => `${recipe.id.slice(0, 55)}-${stableId(JSON.stringify(recipe)).slice(0, 8)}`;

function relinked(recipe: Recipe, ids: ReadonlyMap<string, string>): Recipe {
  const reactions = Object.entries(recipe.reactions).map(([tag, reaction]) => {
    const leaves = reaction?.leaves.map((left) => ({
      ...left,
      terrain: ids.get(qualify(CUSTOM, left.terrain)) ?? left.terrain,
    }));
    return [tag, reaction && { ...reaction, leaves }] as const;
  });
  return { ...recipe, reactions: Object.fromEntries(reactions) };
}

/**
 * How a haul meets a world's terrains, which are given by id: `undefined` for one that is stored but cannot be read.
 * Without a choice, the world's own is kept.
 */
export function merge(
  haul: Haul,
  stored: ReadonlyMap<string, Recipe | undefined>,
  choices: ReadonlyMap<string, Choice>,
  copyName: (name: string) => string,
): { arrivals: Arrival[]; plots: Plot[] } {
  const copied = haul.recipes.filter(
    (recipe) => stored.has(copyId(recipe)) || (stored.has(recipe.id) && choices.get(recipe.id) === "both"),
  );
  const ids = new Map(copied.map((recipe) => [qualify(CUSTOM, recipe.id), copyId(recipe)]));

  const arrivals = haul.recipes.map((given): Arrival => {
    const { id } = given;
    const recipe = relinked(given, ids);
    const copy = ids.get(qualify(CUSTOM, id));
    if (copy) {
      const renamed = { ...recipe, id: copy, name: copyName(recipe.name).slice(-100) };
      return { id, recipe: renamed, fate: stored.has(copy) ? "present" : "both" };
    }
    if (!stored.has(id)) return { id, recipe, fate: "new" };
    if (same(stored.get(id), recipe)) return { id, recipe, fate: "present" };
    return { id, recipe, fate: stored.get(id) && choices.get(id) === "replace" ? "replace" : "keep" };
  });
  const plots = haul.plots.map((plot) => ({
    ...plot,
    terrain: ids.get(qualify(CUSTOM, plot.terrain)) ?? plot.terrain,
  }));
  return { arrivals, plots };
}

export const isStored = ({ fate }: Arrival): boolean => fate !== "present" && fate !== "keep";
