import * as v from "valibot";
import { slugOf } from "../rules/entries";
import { shapeSchema } from "../rules/events";
import { readRecipe } from "../rules/recipes/faults";
import type { Recipe } from "../rules/recipes/schema";
import { asNumber } from "../rules/recipes/typed";
import { say, type Text } from "../rules/text";
import * as h from "./data";
import { lookFor } from "./looks";

const SCOPE = "enhanced-terrain-layer";
const DEAREST = 100;

/** Older areas keep their size and points at the top, and their points as pairs. */
function shapeOf(area: h.Data) {
  const shape = { ...area, type: "p", ...h.dataOf(area.shape) } as h.Data;
  const [x = NaN, y = NaN, width = NaN, height = NaN] = [area.x, area.y, shape.width, shape.height].map(h.numberOf);
  const points = h.listOf(shape.points).flat();
  const shapes: h.Data = {
    r: { type: "rectangle", x, y, width, height },
    e: { type: "ellipse", x: x + width / 2, y: y + height / 2, radiusX: width / 2, radiusY: height / 2 },
    p: points.length % 2 || { type: "polygon", points: points.map((n, k) => (h.numberOf(n) ?? NaN) + (k % 2 ? y : x)) },
  };
  const read = v.safeParse(shapeSchema, shapes[h.idOf(shape.type) || "p"]);
  return read.success ? read.output : undefined;
}

/** The height has been stored in four ways. The newest that is there counts. */
function heightsOf(area: h.Data): number[] {
  if (area.elevation != null || area.depth != null) {
    const [elevation = 0, depth = 0] = [area.elevation, area.depth].map(h.numberOf);
    return [elevation, elevation + depth];
  }
  const text = v.safeParse(v.pipe(v.string(), v.parseJson()), area.terrainheight);
  const range = area.min != null || area.max != null ? area : text.success ? text.output : area.terrainheight;
  if (h.isData(range)) return [range.min, range.max].map((each) => h.numberOf(each) ?? 0);
  const type = h.idOf(area.terraintype);
  return [type === "air" ? 5 : 0, type === "air" || type === "both" ? 100 : 0];
}

/** Equal areas share one terrain. As in Enhanced Terrain Layer, they may overlap, and the highest cost counts. */
function recipeOf(area: h.Data, multiple: number, usual: string | undefined, { words }: h.Destination) {
  const kinds = [area.environment, area.obstacle].map(h.idOf).filter(Boolean);
  const kind = kinds.join(", ").slice(0, 60);
  const colour = h.colourOf(area.drawcolor);
  const title = kind ? kind.charAt(0).toUpperCase() + kind.slice(1) : say("exchange.difficult");
  return readRecipe({
    id: slugOf(`etl ${kinds.join(", ")} x${multiple} ${colour ?? ""}`, 64),
    name: words(say("exchange.times", { title, multiple })),
    rule: words(say("exchange.costs", { multiple })),
    ...lookFor(kind, colour, usual),
    layer: "area",
    conflict: "overlap",
    cost: Number((multiple - 1).toFixed(2)),
  });
}

function leftovers(scene: h.Data): h.Skipped[] {
  const templates = h.listOf(scene.templates).filter((each) => h.flagsOf(each, SCOPE).multiple != null).length;
  const squares = Object.keys(Object(h.flagsOf(scene, "terrainlayer").costGrid) as object).length;
  return [
    ...(templates ? [{ what: say("exchange.what.templates", { templates }), why: say("exchange.why.template") }] : []),
    ...(squares ? [{ what: say("exchange.what.costGrid"), why: say("exchange.why.costGrid") }] : []),
  ];
}

export function readTerrainLayer(scene: h.Data, destination: h.Destination): h.ImportData {
  const flags = h.flagsOf(scene, SCOPE);
  const recipes = new Map<string, Recipe>();

  function read(area: h.Data): h.ImportedRegion | Text {
    const [id, shape, heights] = [h.idOf(area._id), shapeOf(area), heightsOf(area)];
    const multiple = Number((h.numberOf(asNumber(area.multiple)) ?? 2).toFixed(2));
    if (!id || area.x == null || area.y == null) return say("exchange.why.incomplete");
    if (!shape) return say("exchange.why.shape");
    if (heights.some(Number.isNaN)) return say("exchange.why.height");
    if (Number.isNaN(multiple)) return say("exchange.why.noMultiple");
    if (multiple < 1 || multiple > DEAREST) return say("exchange.why.multiple", { multiple, most: DEAREST });
    const { recipe, faults } = recipeOf(area, multiple, h.colourOf(flags.defaultcolor), destination);
    if (!recipe) return faults[0]?.reason ?? "";
    recipes.set(recipe.id, recipe);
    const elevation = { bottom: Math.min(...heights), top: Math.max(...heights) };
    // In Enhanced Terrain Layer, `hidden` means switched off.
    const active = !h.isOn(area.hidden);
    return { key: `etl/${id}`, terrain: recipe.id, shapes: [shape], elevation, levels: [], active, secret: false };
  }

  const parts = Object.entries(flags)
    .filter(([key, area]) => /^terrain./i.test(key) && h.isData(area))
    .map(([key, area], index): Partial<h.ImportData> => {
      const importedRegion = h.idOf(key) === "terrainundefined" ? say("exchange.why.incomplete") : read(h.dataOf(area));
      if (typeof importedRegion === "object" && "shapes" in importedRegion)
        return { importedRegions: [importedRegion] };
      const [number, kind] = [index + 1, h.textOf(h.dataOf(area).environment).slice(0, 60)];
      const what = say(kind ? "exchange.what.areaOf" : "exchange.what.area", { number, kind });
      return { skipped: [{ what, why: importedRegion }] };
    });
  return h.together(...parts, { recipes: [...recipes.values()], skipped: leftovers(scene) });
}
