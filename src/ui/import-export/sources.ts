import { writeCollection } from "../../import-export/collection";
import { checkLength } from "../../import-export/decode";
import type { Destination, Haul } from "../../import-export/haul";
import { readFile, readScene } from "../../import-export/read";
import { customRecipes } from "../../foundry/custom";
import { shapesOf, sourceOf } from "../../foundry/read/regions";
import { asDocument } from "../../foundry/stored";
import { words } from "../../foundry/words";
import type { Recipe } from "../../rules/recipes/schema";

const destination = (): Destination => ({
  recipes: customRecipes(),
  items: game.items.contents.map((item) => asDocument(item)._source),
  words,
});

/** The source is read, since the behaviours of a module that is off are no documents, and its flags cannot be asked for. */
export function haulOfScene(scene: Scene): Haul {
  const regions = scene.regions.contents.map((region) => ({
    ...sourceOf(region),
    shapes: shapesOf(sourceOf(region), region),
  }));
  return readScene({ ...asDocument(scene).toObject(), regions }, destination());
}

export async function haulOfFile(file: File): Promise<ReturnType<typeof readFile>> {
  checkLength(file.size);
  return readFile(new Uint8Array(await file.arrayBuffer()), destination());
}

export function exportRecipes(recipes: readonly Recipe[]): void {
  const text = writeCollection(recipes);
  // Better to hear now that it is too large than when the world that it came from is gone.
  readFile(new TextEncoder().encode(text), destination());
  foundry.utils.saveDataToFile(text, "application/json", "living-terrain.json");
}
