import { describe, expect, it } from "vitest";
import { read, reasons, sample } from "./files.js";

const BOG = "tm-bog9xkp2lmq4rt7v";

describe("Enhanced Terrain Layer", () => {
  const { recipes, importedRegions } = read({ ...sample("scene"), regions: [] });
  const area = (more) => {
    const terrainA = { _id: "a", x: 0, y: 0, shape: { type: "r", width: 100, height: 100 }, ...more };
    return read({ flags: { "enhanced-terrain-layer": { terrainA } } });
  };

  it("gives areas that are alike one terrain, whose cost is the factor less one", () => {
    expect(recipes.map(({ name, cost, look }) => [name, cost, look.colour])).toEqual([
      ["Forest, plants ×2", 1, "#2f8a4b"],
      ["Water ×3", 2, "#2266aa"],
      ["Difficult terrain ×4", 3, "#c98f3c"],
    ]);
    expect(importedRegions.map(({ terrain }) => recipes.findIndex(({ id }) => id === terrain))).toEqual([0, 1, 0, 2]);
  });

  it("keeps environments in other scripts apart", () => {
    const ids = ["болото", "лес", "森", "沼"].map((environment) => area({ environment }).recipes[0].id);
    expect(new Set(ids).size).toBe(4);
  });

  it("puts each shape at its origin", () => {
    expect(importedRegions.flatMap(({ shapes }) => shapes)).toEqual([
      { type: "rectangle", x: 200, y: 100, width: 300, height: 200 },
      { type: "ellipse", x: 850, y: 200, radiusX: 150, radiusY: 100 },
      { type: "polygon", points: [200, 500, 500, 500, 200, 800] },
      { type: "polygon", points: [900, 600, 1100, 600, 1100, 800, 900, 800] },
    ]);
  });

  it("takes hidden to mean inactive, not secret", () => {
    expect(importedRegions[1]).toMatchObject({ active: false, secret: false });
    expect(importedRegions[0].active).toBe(true);
  });

  it.each([
    [{ elevation: 10, depth: -15, min: 1, max: 2 }, -5, 10],
    [{ min: 1, max: 2, terraintype: "air" }, 1, 2],
    [{ terrainheight: '{"min":3,"max":4}' }, 3, 4],
    [{ terrainheight: { min: 3, max: 4 } }, 3, 4],
    [{ terraintype: "air" }, 5, 100],
    [{ terraintype: "both" }, 0, 100],
    [{}, 0, 0],
  ])("reads the heights %j", (given, bottom, top) => {
    expect(area(given).importedRegions[0].elevation).toEqual({ bottom, top });
  });

  it.each([
    [{ multiple: 0.5 }, "Its cost is ×0.5"],
    [{ multiple: "double" }, "Its cost is not a number"],
    [{ x: undefined }, "It has no id or no position"],
    [{ shape: { points: [0, 0, 5, 5] } }, "Its shape"],
    [{ shape: { type: "constructor" } }, "Its shape"],
    [{ elevation: "high" }, "Its elevation"],
  ])("skips %j and says why", (given, why) => {
    const imported = area(given);
    expect([imported.importedRegions, reasons(imported)]).toEqual([[], [expect.stringContaining(`Area 1: ${why}`)]]);
  });
});

describe("Terrain Mapper", () => {
  const bog = sample("terrain-mapper");
  const scene = { ...sample("scene"), flags: {} };

  it("turns half speed into a cost, and keeps the rest of the effect", () => {
    const [{ id, cost, inside }] = read(bog).recipes;
    expect([id, cost]).toEqual([BOG, 1]);
    const { name, img, description } = bog;
    expect(inside).toEqual([
      { type: "effect", effect: { name, img, description, statuses: [], changes: [bog.changes[2]] } },
    ]);
  });

  it("gives no effect where speed was all that changed", () => {
    const changes = [{ key: "system.attributes.movement.walk", type: "multiply", value: 0.25 }];
    expect(read({ ...bog, changes: undefined, system: { changes } }).recipes).toMatchObject([{ cost: 3, inside: [] }]);
  });

  it.each([
    [{ fly: 0.5 }, 0, [["fly", "0.5"]]],
    [
      { swim: 0.25, climb: 0.5 },
      0,
      [
        ["swim", "0.25"],
        ["climb", "0.5"],
      ],
    ],
    [{ walk: 0.5, fly: 0.25 }, 1, [["fly", "0.5"]]],
  ])("makes a cost only of what slows walking: %j", (speeds, cost, kept) => {
    const change = ([speed, value]) => ({ key: `system.attributes.movement.${speed}`, mode: 1, value: String(value) });
    const { recipes } = read({ ...bog, changes: Object.entries(speeds).map(change) });
    expect(recipes).toMatchObject([{ cost, inside: [{ effect: { changes: kept.map(change) } }] }]);
  });

  it("keeps definitions apart that have only names in another script", () => {
    const named = (name) => ({ name, flags: { terrainmapper: { uniqueEffectType: "Terrain" } } });
    expect(read([named("Болото 1"), named("Лес 1")]).recipes).toHaveLength(2);
  });

  it("reads a bulk export, a pf2e Item and the Item of release 0.1", () => {
    const system = { rules: [{ key: "FlatModifier" }] };
    const item = {
      _id: "item",
      name: "Slick",
      type: "effect",
      system,
      flags: { terrainmapper: { uniqueEffectType: "Terrain" } },
    };
    expect(read({ objects: [bog, item] }).recipes).toMatchObject([
      { id: BOG },
      { inside: [{ effect: { type: "effect", system } }] },
    ]);
    const old = {
      _id: "old",
      name: "terrainmapper.terrain.deep-snow.name",
      flags: { terrainmapper: { anchor: 0, color: "#FFFFFF" } },
    };
    expect(read({ name: "Terrains", effects: [old] }).recipes).toMatchObject([
      { name: "Deep snow", look: { colour: "#ffffff" } },
    ]);
  });

  it("keeps a Region's holes, heights and secrecy, and lists what has no equivalent", () => {
    const imported = read(scene);
    const { shapes, elevation } = scene.regions[0];
    expect(imported.importedRegions).toMatchObject([{ terrain: BOG, shapes, elevation, secret: true, active: true }]);
    expect(reasons(imported)).toEqual(
      ["does not define a terrain", "“elevator”", "ramp"].map((part) => expect.stringContaining(part)),
    );
  });

  it("reads a Region whose numbers are stored as text", () => {
    const text = JSON.stringify(scene, (_, value) => (typeof value === "number" ? String(value) : value));
    expect(read(text).importedRegions).toEqual(read(scene).importedRegions);
  });

  it("finds a scene's terrain among those imported earlier", () => {
    expect(read(scene, { items: [] }).importedRegions).toEqual([]);
    expect(read(scene, { items: [], recipes: read(bog).recipes })).toMatchObject({
      recipes: [],
      importedRegions: [{ terrain: BOG }],
    });
  });
});
