import type { Haul, Plot, Skipped } from "../../import-export/haul";
import { type Arrival, type Choice, isStored, merge } from "../../import-export/merge";
import { behaviourSystem } from "../../foundry/behaviour";
import { heightsOf, levelsAmong } from "../../foundry/versions";
import { definitions, saveRecipes, storeDefinitions } from "../../foundry/custom";
import { BEHAVIOUR, ourOptions } from "../../foundry/module";
import { asDocument } from "../../foundry/stored";
import { submitAndNotify } from "../../foundry/network/commands";
import { checkSize } from "../../foundry/network/limits";
import { reasonOf, words } from "../../foundry/words";
import { vetoed } from "../../foundry/write/apply";
import { ON_THE_REGION_LAYER } from "../../foundry/write/plan-terrain";
import type { Shape } from "../../geometry/types";
import { stableId } from "../../rules/entries";
import { qualify } from "../../rules/ids";
import { CUSTOM } from "../../rules/recipes/links";
import type { Recipe } from "../../rules/recipes/schema";
import { BadInput, say } from "../../rules/text";

/** What an import would do to the world as it is now. */
export interface Landing {
  readonly arrivals: readonly Arrival[];
  readonly scene: Scene | undefined;
  readonly plots: readonly Plot[];
  readonly regions: readonly { readonly _id: string }[];
  /** Areas that an earlier import put on the scene. */
  readonly present: number;
  readonly skipped: readonly Skipped[];
}

// It has none of the module's flags, so painting never merges it away, and the next import finds it by its id.
function regionData(scene: Scene, plot: Plot, { id, name, look }: Recipe) {
  const { bottom, top, topInclusive = true } = plot.elevation;
  const extent = { bottom: bottom ?? -Infinity, top: top ?? Infinity, topInclusive, floor: 0 };
  const system = behaviourSystem(scene, qualify(CUSTOM, id), plot.secret ? { secret: true } : {}, null);
  return {
    _id: stableId(plot.key),
    name,
    color: look.colour,
    shapes: structuredClone(plot.shapes),
    ...heightsOf({ ...extent, levels: levelsAmong(scene, plot.levels) }),
    visibility: ON_THE_REGION_LAYER,
    behaviors: [{ name, type: BEHAVIOUR, disabled: !plot.active, system }],
  };
}

export function planLanding(haul: Haul, scene: Scene | undefined, choices: ReadonlyMap<string, Choice>): Landing {
  const stored = new Map(definitions().flatMap(({ id, recipe }) => (id === undefined ? [] : [[id, recipe] as const])));
  const { arrivals, plots } = merge(haul, stored, choices, (name) => words(say("exchange.copy", { name })));
  for (const { recipe } of arrivals.filter(isStored)) stored.set(recipe.id, recipe);
  const skipped = [...haul.skipped];
  const due = plots.filter(({ key }) => !scene?.regions.has(stableId(key)));
  const regions = due.flatMap((plot) => {
    const recipe = stored.get(plot.terrain);
    try {
      if (!scene) throw new BadInput(say("exchange.why.noScene"));
      if (!recipe) throw new BadInput(say("exchange.why.unreadable"));
      checkSize(scene, plot.shapes as unknown as Shape[]);
      return [regionData(scene, plot, recipe)];
    } catch (error) {
      skipped.push({ what: say("exchange.what.plot", { name: recipe?.name ?? plot.terrain }), why: reasonOf(error) });
      return [];
    }
  });
  return { arrivals, scene, plots, regions, present: plots.length - due.length, skipped };
}

/** Stores the terrains and then draws their areas. If Foundry refuses any area, both are taken back. */
export async function land({ arrivals, scene, regions }: Landing): Promise<void> {
  const before = definitions().map(({ raw }) => raw);
  const recipes = arrivals.filter(isStored).map(({ recipe }) => recipe);
  if (recipes.length) await saveRecipes(recipes);
  if (!scene || regions.length === 0) return;
  // The areas were there all along, so nothing appears under anybody.
  const options = () => ({ ...ourOptions({ written: true }), keepId: true });
  try {
    const made = await asDocument(scene).createEmbeddedDocuments("Region", [...regions], options());
    if (made.filter(Boolean).length < regions.length) throw vetoed("Region");
  } catch (error) {
    const drawn = regions.map(({ _id }) => _id).filter((id) => scene.regions.has(id));
    if (drawn.length) await asDocument(scene).deleteEmbeddedDocuments("Region", drawn, options());
    if (recipes.length) await storeDefinitions(before);
    throw error;
  }
  submitAndNotify(scene, { type: "look" });
}
