import * as v from "valibot";
import { shapeSchema } from "../rules/events";
import { say, type Text } from "../rules/text";
import * as h from "./data";
import { definitionId, definitionsIn, readDefinition, recipeId, SCOPE } from "./terrain-mapper-effects";

const SETS_TERRAIN = `${SCOPE}.setterrain`;

/** The first definition with each id. */
export function readDefinitions(definitions: readonly h.Data[], destination: h.Destination): h.ImportData {
  const ids = definitions.map(definitionId);
  return h.together(
    ...definitions.map((definition, index) =>
      ids.indexOf(ids[index] ?? "") === index
        ? readDefinition(definition, destination)
        : {
            skipped: [{ what: h.textOf(definition.name), why: say("exchange.cause.sameId") }],
          },
    ),
  );
}

function shapeOf(given: unknown): h.Data {
  const shape = h.dataOf(given);
  const measures = h.MEASURES.filter((key) => key in shape).map((key) => [key, h.numberOf(shape[key])] as const);
  const points = "points" in shape && { points: h.listOf(shape.points).map(h.numberOf) };
  return { ...shape, ...Object.fromEntries(measures), ...points, type: h.idOf(shape.type) };
}

/** `terrainmapper.setElevation` in words. */
const spelledOut = (type: string): string =>
  type
    .slice(SCOPE.length + 1, 80)
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase();

function readRegion(region: h.Data, known: ReadonlySet<string>): h.ImportData {
  const what = say("exchange.what.region", { name: h.textOf(region.name).slice(0, 100) });
  const skip = (why: Text) => ({ skipped: [{ what, why }] });
  const shapes = h.listOf(region.shapes).map(shapeOf);
  const heights = h.dataOf(region.elevation);
  const [bottom = null, top = null] = [heights.bottom, heights.top].map(h.numberOf);

  function read(behaviour: h.Data): Partial<h.ImportData>[] {
    const type = h.textOf(behaviour.type);
    if (!h.idOf(type).startsWith(`${SCOPE}.`)) return [];
    if (h.idOf(type) !== SETS_TERRAIN) return [skip(say("exchange.why.behaviour", { type: spelledOut(type) }))];
    if (shapes.length === 0 || !shapes.every((shape) => v.is(shapeSchema, shape)))
      return [skip(say("exchange.why.shape"))];
    if (!((bottom ?? -Infinity) <= (top ?? Infinity))) return [skip(say("exchange.why.height"))];
    const { terrains, secret } = h.dataOf(behaviour.system);
    const ids = [terrains].flat().map(h.textOf).filter(Boolean);
    if (ids.length === 0) return [skip(say("exchange.why.blank"))];
    return ids.map((id) => {
      const terrain = recipeId(h.idOf(id));
      if (!known.has(terrain)) return skip(say("exchange.why.dangling"));
      const importedRegion = {
        key: `tm/${h.idOf(region._id) || JSON.stringify(shapes)}/${terrain}`,
        terrain,
        shapes,
        // Before V14 a Region always included its top elevation.
        elevation: { bottom, top, topInclusive: heights.topInclusive !== false },
        levels: h.listOf(region.levels).map(h.textOf),
        active: !h.isOn(behaviour.disabled) && !h.isOn(region.hidden),
        secret: h.isOn(secret),
      };
      return { importedRegions: [importedRegion] };
    });
  }

  const raised = !["", "none"].includes(h.idOf(h.flagsOf(region, SCOPE).elevationAlgorithm));
  const behaviours = h.listOf(region.behaviors).map(h.dataOf);
  return h.together(...behaviours.flatMap(read), raised ? skip(say("exchange.why.ramp")) : {});
}

/** A scene only names its terrains. They are defined in the world's Items, or have been imported already. */
export function readMappedScene(scene: h.Data, destination: h.Destination): h.ImportData {
  const regions = h.listOf(scene.regions).map(h.dataOf);
  const named = new Set(
    regions
      .flatMap(({ behaviors }) => h.listOf(behaviors))
      .flatMap((behaviour) => h.dataOf(h.dataOf(behaviour).system).terrains)
      .map((id) => recipeId(h.idOf(id))),
  );
  const used = definitionsIn(destination.items).filter((definition) => named.has(definitionId(definition)));
  const defined = readDefinitions(used, destination);
  const known = new Set([...defined.recipes, ...destination.recipes].map(({ id }) => id));
  return h.together(defined, ...regions.map((region) => readRegion(region, known)));
}
