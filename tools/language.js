import { Refusal } from "./command.js";
import { manifest, readJson, root } from "./module.js";

export const PREFIX = "LIVING_TERRAIN.";

const flatten = (branch, prefix = "") =>
  Object.entries(branch).flatMap(([key, value]) =>
    typeof value === "object" ? flatten(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );

/** Every `[whole key, text]` of a language. Foundry merges the files that the manifest lists for one language. */
export const translations = (language) =>
  manifest.languages.filter(({ lang }) => lang === language).flatMap(({ path }) => flatten(readJson(root, path)));

export const english = new Map(translations("en"));

/** The English for a phrase of the rules, whose key is below the prefix. */
export function inEnglish({ key }) {
  const text = english.get(PREFIX + key);
  if (text === undefined) throw new Refusal(`No file of lang/en that module.json lists has the key ${PREFIX}${key}.`);
  return text;
}
