import { slugOf, stableId } from "../rules/entries";
import { readRecipe } from "../rules/recipes/faults";
import { say } from "../rules/text";
import * as h from "./data";
import { lookFor } from "./looks";

export const SCOPE = "terrainmapper";

/** Flags that only the definitions of release 0.1 have. */
const OLDEST = ["anchor", "offset", "rangeBelow", "rangeAbove", "userVisible"];
const MULTIPLY = 1;

export const recipeId = (effectId: string): string =>
  `tm-${slugOf(effectId.replace(/^terrain_/i, ""), 60) || stableId(effectId)}`;

function isDefinition(document: h.Data): boolean {
  const flags = h.flagsOf(document, SCOPE);
  return h.idOf(flags.uniqueEffectType) === "terrain" || OLDEST.some((key) => key in flags);
}

/** The definitions among some Items and Active Effects, and inside those Items. */
export function definitionsIn(documents: readonly unknown[]): h.Data[] {
  return documents.map(h.dataOf).flatMap((document) => {
    const inner = h.listOf(document.effects).map(h.dataOf).filter(isDefinition);
    return inner.length || !isDefinition(document) ? inner : [document];
  });
}

export const definitionId = (definition: h.Data): string =>
  recipeId(h.idOf(h.flagsOf(definition, SCOPE).uniqueEffectId ?? definition._id ?? definition.name));

/** What a change multiplies a speed by, if it slows one. */
function slowing({ key, mode, type, value }: h.Data): number | undefined {
  const factor = h.numberOf(value) ?? NaN;
  const multiplies = h.numberOf(mode) === MULTIPLY || h.idOf(type) === "multiply";
  const slows = multiplies && h.textOf(key).startsWith("system.attributes.movement.") && factor >= 0.01 && factor < 1;
  return slows ? factor : undefined;
}

/** Terrain Mapper's samples are named by language keys, which have no translation once that module is off. */
function nameOf({ name, label }: h.Data): string {
  const given = h.textOf(name ?? label);
  const last =
    /^terrainmapper\.\S+$/i.test(given) &&
    given
      .replace(/\.name$/, "")
      .split(".")
      .at(-1);
  return (last ? last.charAt(0).toUpperCase() + last.slice(1).replaceAll("-", " ") : given).slice(0, 100);
}

/**
 * A slower walking speed becomes a cost, which every token pays. That much is taken out of each slowed speed, or a token
 * would be slowed twice. What slows only flying, swimming or the like stays in the effect.
 */
function splitSpeed(all: readonly h.Data[]): { multiple: number; changes: h.Data[] } {
  const walking = all.filter(({ key }) => /\.(walk|all)$/.test(h.textOf(key)));
  const speed = walking.reduce((product, change) => product * (slowing(change) ?? 1), 1);
  const changes = all.flatMap<h.Data>((change) => {
    const factor = slowing(change);
    if (factor === undefined || speed === 1) return change;
    return factor < speed ? { ...change, value: String(Number((factor / speed).toFixed(2))) } : [];
  });
  return { multiple: Number((1 / speed).toFixed(2)), changes };
}

export function readDefinition(definition: h.Data, { words }: h.Destination): Partial<h.ImportData> {
  const name = nameOf(definition);
  const system = h.dataOf(definition.system);
  const { multiple, changes } = splitSpeed(h.listOf(system.changes ?? definition.changes).map(h.dataOf));
  // Terrain Mapper lists the icon's path among the statuses, to have the icon shown.
  const statuses = h.listOf(definition.statuses).filter((id) => typeof id === "string" && !id.includes("/"));

  const shown = { name, img: definition.img ?? definition.icon };
  const changed = system.changes ? { system: { changes } } : { changes };
  const isItem = definition.type === "effect";
  const effect = isItem
    ? { ...shown, type: "effect", system }
    : { ...shown, description: h.textOf(definition.description), statuses, ...changed };
  const acts = isItem || changes.length + statuses.length > 0;

  const { recipe, faults } = readRecipe({
    id: definitionId(definition),
    name,
    rule: [multiple > 1 && say("exchange.costs", { multiple }), acts && say("exchange.gives", { name })]
      .flatMap((sentence) => (sentence ? words(sentence) : []))
      .join(" "),
    ...lookFor(name, h.colourOf(h.flagsOf(definition, SCOPE).color)),
    layer: "area",
    conflict: "overlap",
    cost: Number((multiple - 1).toFixed(2)),
    inside: acts ? [{ type: "effect", effect: JSON.parse(JSON.stringify(effect)) as unknown }] : [],
  });
  if (recipe) return { recipes: [recipe] };
  const what = name || say("exchange.what.terrain");
  return { skipped: [{ what, why: name ? (faults[0]?.reason ?? "") : say("exchange.why.noName") }] };
}
