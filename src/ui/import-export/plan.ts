import { dataOf, type ImportData, type ImportedRegion, MEASURES, type Skipped } from "../../import-export/data";
import { type ImportedTerrain, type Choice, isStored, merge } from "../../import-export/merge";
import { behaviourSystem } from "../../foundry/behaviour";
import { heightsOf, levelsAmong } from "../../foundry/versions";
import { definitions, storeDefinitions } from "../../foundry/custom";
import { BEHAVIOUR, ourOptions } from "../../foundry/module";
import { sourceOf } from "../../foundry/read/regions";
import { asDocument } from "../../foundry/stored";
import { submitAndNotify } from "../../foundry/network/commands";
import { checkSize } from "../../foundry/network/permissions";
import { reasonOf, words } from "../../foundry/words";
import { vetoed } from "../../foundry/write/apply";
import { ON_THE_REGION_LAYER } from "../../foundry/write/plan-terrain";
import { stableId } from "../../rules/entries";
import { qualify, same } from "../../rules/ids";
import { CUSTOM } from "../../rules/recipes/links";
import type { Recipe } from "../../rules/recipes/schema";
import { BadInput, say } from "../../rules/text";
import { changeTerrains } from "../editor/saving";
import { placedBy } from "../editor/uses";

/** What an import would do to the world as it is now. */
export interface ImportPlan {
  readonly importedTerrains: readonly ImportedTerrain[];
  readonly scene: Scene | undefined;
  readonly importedRegions: readonly ImportedRegion[];
  readonly regions: readonly { readonly _id: string }[];
  /** Areas that an earlier import put on the scene. */
  readonly present: number;
  readonly skipped: readonly Skipped[];
}

// The Region has none of the module's flags, so painting never merges it away. The next import finds it by its id.
function regionData(scene: Scene, importedRegion: ImportedRegion, { id, name, look }: Recipe) {
  const { bottom, top, topInclusive = true } = importedRegion.elevation;
  const extent = { bottom: bottom ?? -Infinity, top: top ?? Infinity, topInclusive, floor: 0 };
  const system = behaviourSystem(scene, qualify(CUSTOM, id), importedRegion.secret ? { secret: true } : {}, null);
  return {
    _id: stableId(importedRegion.key),
    name,
    color: look.colour,
    shapes: structuredClone(importedRegion.shapes),
    ...heightsOf({ ...extent, levels: levelsAmong(scene, importedRegion.levels) }),
    visibility: ON_THE_REGION_LAYER,
    behaviors: [{ name, type: BEHAVIOUR, disabled: !importedRegion.active, system }],
  };
}

/** Whether the Region of an earlier import still has this area's terrain and shapes. Foundry adds fields to a shape. */
function isDrawn(region: RegionDocument | undefined, { terrain, shapes }: ImportedRegion): boolean {
  if (!region || !placedBy(region).some(({ id }) => id === terrain)) return false;
  const drawn = sourceOf(region).shapes;
  const matches = (shape: object, at: number) =>
    [...MEASURES, "points"].every((key) => !(key in shape) || same(dataOf(shape)[key], dataOf(drawn[at])[key]));
  return drawn.length === shapes.length && shapes.every(matches);
}

export function planImport(
  imported: ImportData,
  scene: Scene | undefined,
  choices: ReadonlyMap<string, Choice>,
): ImportPlan {
  const stored = new Map(definitions().flatMap(({ id, recipe }) => (id === undefined ? [] : [[id, recipe] as const])));
  const { importedTerrains, importedRegions } = merge(imported, stored, choices, (name) =>
    words(say("exchange.copy", { name })),
  );
  for (const { recipe } of importedTerrains.filter(isStored)) stored.set(recipe.id, recipe);
  const skipped = [...imported.skipped];
  const due = importedRegions.filter((each) => !isDrawn(scene?.regions.get(stableId(each.key)), each));
  const regions = due.flatMap((importedRegion) => {
    const recipe = stored.get(importedRegion.terrain);
    try {
      if (!scene) throw new BadInput(say("exchange.why.noScene"));
      if (!recipe) throw new BadInput(say("exchange.why.unreadable"));
      if (scene.regions.has(stableId(importedRegion.key))) throw new BadInput(say("exchange.why.changed"));
      checkSize(scene, importedRegion.shapes);
      return [regionData(scene, importedRegion, recipe)];
    } catch (error) {
      skipped.push({
        what: say("exchange.what.terrainArea", { name: recipe?.name ?? say("exchange.what.unreadable") }),
        why: reasonOf(error),
      });
      return [];
    }
  });
  return { importedTerrains, scene, importedRegions, regions, present: importedRegions.length - due.length, skipped };
}

/** Stores the terrains and then draws their areas. If Foundry refuses any area, both are taken back. */
export async function applyImport({ importedTerrains, scene, regions }: ImportPlan): Promise<void> {
  const before = definitions().map(({ raw }) => raw);
  const recipes = importedTerrains.filter(isStored).map(({ recipe }) => recipe);
  if (recipes.length) await changeTerrains({ saved: recipes });
  if (!scene || regions.length === 0) return;
  // These areas were on the map before, so they do not count as terrain that appears under a token.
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
