import Handlebars from "handlebars";
import { english, inEnglish, PREFIX } from "../language.js";
import { readText, root } from "../module.js";
import { importSource } from "../source.js";
import { iconPath, journalEntry, journalFolder } from "./documents.js";

const { RULESETS, entryId, label, qualify, ruleOf, rulesetName, say } = await importSource(
  "src/foundry/registry.ts",
  "src/rules/entries.ts",
  "src/rules/ids.ts",
  "src/rules/text.ts",
);

const page = Handlebars.compile(readText(root, "packs/_source/entry.hbs"));

const SHELVES = [
  { kind: "terrain", rows: "terrains", name: say("compendium.terrains"), use: say("compendium.dropOnMap") },
  { kind: "preset", rows: "presets", name: say("compendium.presets"), use: say("compendium.dropOnMap") },
  { kind: "status", rows: "statuses", name: say("compendium.statuses"), use: say("compendium.dropOnToken") },
];

function option(ruleset, field) {
  const id = qualify(ruleset.id, field.id);
  return { name: inEnglish(label("field", id)), hint: english.get(PREFIX + label("hint", id).key) };
}

function entry(ruleset, { kind, use }, row, folder) {
  const id = qualify(ruleset.id, row.id);
  const _id = entryId(kind, id);
  const name = inEnglish(label(kind, id));
  const html = page({
    icon: iconPath(row.icon),
    colour: row.look?.colour,
    paragraphs: inEnglish(ruleOf(kind, id)).split(/\n+/),
    options: row.options?.map((field) => option(ruleset, field)).filter(({ hint }) => hint),
    use: inEnglish(use),
  });
  return journalEntry(_id, { name, folder: folder._id, pages: [{ _id, name, html }] });
}

function rulesetDocuments(ruleset, sort) {
  const top = journalFolder(ruleset.id, { name: inEnglish(rulesetName(ruleset.id)), sorting: "m", sort });
  const shelves = SHELVES.filter(({ rows }) => ruleset[rows]?.length).flatMap((shelf, index) => {
    const data = { name: inEnglish(shelf.name), folder: top._id, sorting: "a", sort: index };
    const folder = journalFolder(`${ruleset.id}/${shelf.kind}`, data);
    return [
      folder,
      ...ruleset[shelf.rows].filter((row) => !row.unlisted).map((row) => entry(ruleset, shelf, row, folder)),
    ];
  });
  return [top, ...shelves];
}

const rulesets = RULESETS.map(({ ruleset }) => ruleset);

export const documents = () => rulesets.flatMap(rulesetDocuments);
