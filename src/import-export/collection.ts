import { readRecipe } from "../rules/recipes/faults";
import { ABILITIES, DAMAGE_TYPES } from "../rules/recipes/outcomes";
import type { Recipe } from "../rules/recipes/schema";
import { BadInput, say, type Text } from "../rules/text";
import { type Data, dataOf, idOf, isData, numberOf, textOf } from "./data";

// The module's own file: a collection of custom terrains.

const FORMAT = "living-terrain";
const FILE_VERSION = 1;
const MOST_TERRAINS = 1000;

/** U+FFFD is escaped, because the importer takes the bare character for a wrong encoding. */
export const writeCollection = (terrains: readonly Recipe[]): string =>
  `${JSON.stringify({ format: FORMAT, version: FILE_VERSION, terrains }, null, 2).replaceAll("\uFFFD", "\\ufffd")}\n`;

const KEYS = ["turnStart", "turnEnd", "damageType", "untilLeft"];
const IDS = "id icon shares layer conflict pattern motion type status value terrain dice".split(" ");
/** These may also be a GM's own words, which stay as they were typed. */
const WORDS = new Map([
  ["ability", ABILITIES],
  ["damageType", DAMAGE_TYPES],
]);

function refuse(place: Text, cause: Text): never {
  throw new BadInput(say("exchange.refused.at", { place, cause }));
}

const keyOf = (given: string): string => KEYS.find((key) => idOf(key) === idOf(given)) ?? idOf(given);

/** Puts keys and ids in their own letter case. An effect's data is Foundry's, and is left alone. */
function fold(value: unknown, path: string, key = ""): unknown {
  if (typeof value === "string")
    return IDS.includes(key) || WORDS.get(key)?.includes(idOf(value)) ? idOf(value) : value;
  if (Array.isArray(value)) return value.map((each, index) => fold(each, `${path}[${index}]`));
  if (!isData(value) || key === "effect") return value;
  const folded = new Map<string, unknown>();
  for (const [given, each] of Object.entries(value)) {
    const own = keyOf(given);
    const place = path ? `${path}.${own}` : own;
    if (folded.has(own)) refuse(place, say("exchange.cause.twice", { key: own }));
    folded.set(own, fold(each, place, own));
  }
  return Object.fromEntries(folded);
}

export const isCollection = (file: Data): boolean =>
  Object.entries(file).some(([key, value]) => idOf(key) === "format" && idOf(value) === FORMAT);

export function checkCount(count: number): void {
  if (count > MOST_TERRAINS) throw new BadInput(say("exchange.refused.count", { count, most: MOST_TERRAINS }));
}

/** One error refuses the whole file, because its terrains may refer to each other. */
export function readCollection(file: Data): Recipe[] {
  const { version: given, terrains } = dataOf(fold(file, ""));
  const version = numberOf(given) ?? NaN;
  if (version > FILE_VERSION) throw new BadInput(say("exchange.refused.newer", { version, most: FILE_VERSION }));
  if (!Number.isInteger(version) || version < 1) refuse("version", say("exchange.cause.version"));
  if (!Array.isArray(terrains)) refuse("terrains", say("exchange.cause.list"));
  checkCount(terrains.length);

  const ids = new Set<string>();
  return terrains.map((terrain, index) => {
    const name = textOf(dataOf(terrain).name).slice(0, 100);
    const at = (dotted: string) => {
      const path = `terrains.${index}${dotted && "."}${dotted}`.replace(/\.(\d+)(?=\.|$)/g, "[$1]");
      return name ? say("exchange.named", { path, name }) : path;
    };
    const { recipe, faults } = readRecipe(terrain);
    if (!recipe) refuse(at(faults[0]?.place ?? ""), faults[0]?.reason ?? "");
    if (ids.has(recipe.id)) refuse(at("id"), say("exchange.cause.sameId", { id: recipe.id }));
    ids.add(recipe.id);
    return recipe;
  });
}
