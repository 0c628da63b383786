import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { parseHTML } from "linkedom";
import { describe, expect, it } from "vitest";
import { inEnglish } from "../../tools/language.js";
import { manifest, readJson, root } from "../../tools/module.js";
import { packDocuments } from "../../tools/packs/index.js";
import { macro } from "../../tools/packs/macros.js";
import { entries, rules } from "./rulesets.js";
import { scratch } from "./scratch.js";

const COLLECTIONS = { JournalEntry: "journal", Macro: "macros" };
const byKey = (documents) => documents.toSorted((a, b) => a._key.localeCompare(b._key));

/** The documents of a built pack, read from a copy because LevelDB rewrites whatever it opens. */
async function readBack(name) {
  const [copy, extracted] = [scratch(), scratch()];
  cpSync(join(root, "packs", name), copy, { recursive: true });
  await extractPack(copy, extracted);
  return readdirSync(extracted).map((file) => readJson(extracted, file));
}

describe.each(manifest.packs)("the $name pack", ({ name, type }) => {
  it("reads back whole", async () => {
    const documents = await packDocuments(name);
    expect(documents).not.toEqual([]);
    expect(byKey(await readBack(name))).toEqual(byKey(documents));
  });

  // The CLI accepts all of these mistakes; Foundry does not.
  it("has valid ids, keys that agree with them, folders that exist, and the oldest core's stamp", async () => {
    const documents = await readBack(name);
    const folders = documents.filter((document) => document.type === type);
    const valid = (_key) => ({
      _key,
      _id: expect.stringMatching(/^[a-zA-Z0-9]{16}$/),
      name: expect.stringMatching(/\S/),
      _stats: { coreVersion: manifest.compatibility.minimum },
    });
    for (const document of documents) {
      const collection = folders.includes(document) ? "folders" : COLLECTIONS[type];
      expect(document).toMatchObject(valid(`!${collection}!${document._id}`));
      expect([null, ...folders.map(({ _id }) => _id)]).toContain(document.folder ?? null);
      for (const page of document.pages ?? []) {
        expect(page).toMatchObject(valid(`!journal.pages!${document._id}.${page._id}`));
      }
    }
  });
});

describe("the terrain pack", () => {
  it("has each terrain, preset and status under the id that a drop looks for, in its ruleset's folder", async () => {
    const documents = new Map((await readBack("terrain")).map((document) => [document._id, document]));
    expect([...documents.values()].filter(({ pages }) => pages)).toHaveLength(entries.length);
    for (const { kind, id, icon } of entries) {
      const { name, pages, folder } = documents.get(rules.entryId(kind, id));
      const { document } = parseHTML(pages[0].text.content);
      expect(name).toBe(inEnglish(rules.label(kind, id)));
      expect(document.querySelector("img").getAttribute("src")).toBe(`modules/living-terrain/assets/icons/${icon}.svg`);
      expect(document.querySelector("p").textContent).toBe(inEnglish(rules.ruleOf(kind, id)).split("\n")[0]);
      expect(documents.get(documents.get(folder).folder).name).toBe(inEnglish(rules.rulesetName(rules.rulesetOf(id))));
    }
  });
});

describe("a macro's source", () => {
  it("gives its name and icon in the first two lines, and the rest is its script", () => {
    expect(macro("douse.js", "// name: Douse\n// icon: flame\n\n// Why.\nrun();\n")).toMatchObject({
      name: "Douse",
      img: "modules/living-terrain/assets/icons/flame.svg",
      command: "// Why.\nrun();\n",
    });
  });

  it("is refused by name when those lines are missing", () => {
    expect(() => macro("douse.js", "run();")).toThrow("douse.js must start with");
  });
});
