import { describe, expect, it } from "vitest";
import { collection, exchange, plain, read, reasons, refusal, sample, sampleText } from "./files.js";

describe("a file of version 1", () => {
  // The sample is what version 1 wrote. It never changes: a new format gets a sample of its own.
  it("is read whole", () => {
    expect(read(sampleText("version-1"))).toMatchObject({ recipes: sample("version-1").terrains, skipped: [] });
  });

  it("is written back as it was", () => {
    const { recipes } = read(sampleText("version-1"));
    expect(JSON.parse(exchange.writeCollection(recipes))).toEqual(sample("version-1"));
  });
});

describe.each(["version-1", "scene", "terrain-mapper"])("the sample %s", (name) => {
  const ids = /("(?:_?id|type|status|terrain|icon|pattern|layer|ability|environment|uniqueEffect\w+)": )("[^"]+")/g;

  it.each([
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["a comment and a trailing comma", (text) => `// Mine\n${text.replace(/\n}\n$/, ",\n}")}`],
    ["ids in capitals", (text) => text.replace(ids, (_, key, id) => key + id.toUpperCase())],
  ])("reads the same with %s", (_, change) => {
    const [changed, clean] = [read(change(sampleText(name))), read(sampleText(name))];
    expect(changed.recipes).not.toEqual([]);
    expect([changed.recipes, changed.importedRegions, changed.skipped.length]).toEqual([
      clean.recipes,
      clean.importedRegions,
      clean.skipped.length,
    ]);
  });
});

describe("a file is refused", () => {
  const nested = (levels) => "[".repeat(levels) + "]".repeat(levels);
  const many = (count) => collection(...Array.from({ length: count }, (_, index) => plain(`t${index}`)));
  const dice = { entry: [{ type: "damage", dice: "lots" }] };

  it.each([
    ['{\r\n  "a": 1\r\n  "b": 2 }', 'Line 3, column 3: A comma is missing before "b".'],
    ['{\n  "a": tru }', "Line 2, column 8: tru is not JSON."],
    ['{ "a": [1, 2', "Line 1, column 13: The file ends too soon."],
    ['{ "a": "b\n}', 'Line 1, column 8: The closing quote of "b is missing.'],
    ["{} {}", "Line 1, column 4: The file should end here"],
    ['{ "a": 1, "a": 2 }', 'Line 1, column 11: "a" is given twice.'],
    [" \n", "The file is empty."],
    ["null", "It is not a Terrain Mapper export or a scene"],
    [{ name: "Plain", walls: [] }, "has no terrain from"],
    [{ ...collection(), version: 2, terrains: "changed" }, "format 2, from a newer Living Terrain"],
    [{ ...collection(), version: undefined }, "version: This must be a whole number"],
    [{ ...collection(), terrains: {} }, "terrains: This must be a list"],
    [
      collection(plain("a"), plain("bog", dice)),
      'terrains[1].entry[0].dice (in “bog”): "lots" is not a number or dice',
    ],
    [collection(plain("a", { colour: "red" })), "terrains[0].colour (in “a”): A terrain has no such part."],
    [collection(plain("bog"), plain("BOG")), "terrains[1].id (in “BOG”): An earlier terrain also has the id bog."],
    [collection(null), "terrains[0]: null does not fit"],
  ])("with the place and the cause: %j", (file, told) => {
    expect(refusal(file)).toContain(told);
  });

  it.each(["latin1", "utf16le"])("if it was saved as %s and read as UTF-8", (encoding) => {
    const saved = Buffer.from(JSON.stringify(collection(plain("a", { name: "Brûlis" }))), encoding);
    expect(refusal(saved.toString("utf8"))).toContain("Save the file as UTF-8");
  });

  it("above 5 MB, and not at it", () => {
    expect(() => exchange.checkFileSize(5 * 2 ** 20)).not.toThrow();
    const reason = { key: "exchange.refused.size", data: { size: 5.1, most: 5 } };
    expect(() => exchange.checkFileSize(5 * 2 ** 20 + 1)).toThrow(expect.objectContaining({ reason }));
  });

  it("above 1,000 terrains, and not at it", () => {
    expect(read(many(1000)).recipes).toHaveLength(1000);
    expect(refusal(many(1001))).toBe("The file has 1001 terrains, and the limit is 1000.");
    expect(refusal({ objects: Array(1001).fill(sample("terrain-mapper")) })).toContain("1001 terrains");
  });

  it("above 32 levels, however many more, and not at it", () => {
    const deep = (levels) => `{"format":"living-terrain","version":1,"terrains":[],\n"x":${nested(levels - 1)}}`;
    expect(refusal(deep(32))).toBeUndefined();
    for (const levels of [33, 1e6])
      expect(refusal(deep(levels))).toBe("Line 2, column 36: The nesting is deeper than 32 levels.");
  });
});

describe("a file that is odd but readable", () => {
  it("is an export of a terrain whose name has a replacement character", () => {
    const recipes = [{ ...sample("version-1").terrains[0], name: "Br\uFFFDlis" }];
    expect(read(exchange.writeCollection(recipes)).recipes).toEqual(recipes);
  });

  it("keeps the letter case of a GM's own words and of a system's ids", () => {
    const entry = [
      { type: "damage", dice: "1", damageType: "Holy" },
      { type: "condition", condition: "heavilyEncumbered", name: "Laden" },
    ];
    expect(read(collection(plain("a", { entry }))).recipes[0].entry).toEqual(entry);
  });

  it("loses the keys that lead to a prototype, and says so", () => {
    const effect = { name: "E", flags: { PROTO: { evil: 1 }, "constructor.prototype.evil": 1, kept: 1 } };
    const text = JSON.stringify(collection(plain("a", { PROTO: { cost: 9 }, inside: [{ type: "effect", effect }] })));
    const imported = read(text.replaceAll("PROTO", "__proto__"));
    expect(JSON.stringify(imported.recipes[0].inside[0].effect)).toBe('{"name":"E","flags":{"kept":1}}');
    expect([imported.recipes[0].cost, imported.skipped.length, {}.evil]).toEqual([0, 3, undefined]);
  });

  it("loses a terrain whose effect would change a prototype", () => {
    const effect = { name: "E", changes: [{ key: "system.__proto__.evil", mode: 5, value: "1" }] };
    const imported = read(collection(plain("a", { inside: [{ type: "effect", effect }] }), plain("b")));
    expect([imported.recipes.map(({ id }) => id), reasons(imported)]).toEqual([
      ["b"],
      [expect.stringMatching(/^a: Its effect/)],
    ]);
  });
});
