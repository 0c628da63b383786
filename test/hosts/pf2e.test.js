import { describe, expect, it } from "vitest";
import { creaturePF2e, pf2e } from "./d20-systems.js";
import { blow, openGame, square, trap } from "./d20-table.js";

describe.each([13, 14])("pf2e on V%i", (core) => {
  const open = (defences, options) => openGame(pf2e, creaturePF2e(defences), { core, ...options });
  const items = (table) => table.actor().items.map(({ type, name }) => `${type} ${name}`);

  async function enter(terrain, defences, options) {
    const table = await open(defences, options);
    await table.place(terrain, [[2, 2]]);
    await table.ana.move("Hero", [2, 2]);
    return table;
  }
  const hurt = (defences, ...entry) => enter("custom:trap", defences, { settings: trap({ entry }) });

  it.each([
    ["fire", {}, 13],
    ["fire", { immunities: [{ type: "fire" }], weaknesses: [{ type: "energy", value: 5 }] }, 20],
    [
      "fire",
      {
        weaknesses: [
          { type: "fire", value: 5 },
          { type: "energy", value: 2 },
        ],
      },
      8,
    ],
    ["fire", { weaknesses: [{ type: "fire", value: 5 }], resistances: [{ type: "all-damage", value: 10 }] }, 18],
    [
      "fire",
      {
        resistances: [
          { type: "all-damage", value: 2, doubleVs: "fire" },
          { type: "fire", value: 3 },
        ],
      },
      17,
    ],
    ["lightning", { resistances: [{ type: "electricity", value: 10 }] }, 20],
    ["piercing", { resistances: [{ type: "physical", value: 3 }], hardness: 2 }, 18],
    ["gnawing doubt", {}, 13],
  ])("takes 7 %s damage through %j", async (type, defences, left) => {
    expect((await hurt(defences, blow(7, type))).hp().value).toBe(left);
  });

  it("takes temporary hit points, then stamina, and is undone whole", async () => {
    const table = await open({ hp: { temp: 2, sp: { value: 3 } } }, { settings: trap({ entry: [blow(7, "acid")] }) });
    table.gm.game.pf2e.settings.variants.stamina = true;
    await table.place("custom:trap", [[2, 2]]);
    await table.ana.move("Hero", [2, 2]);
    expect(table.hp()).toMatchObject({ temp: 0, sp: { value: 0 }, value: 18 });
    await table.undo();
    expect(table.hp()).toMatchObject({ temp: 2, sp: { value: 3 }, value: 20 });
  });

  it.each([
    ["ice", "condition prone"],
    ["web", "condition immobilized"],
    ["fire", "effect Burning"],
    ["poison-gas", "effect Poisoned"],
  ])("gives a failed save against %s as the %s, and undoes it", async (terrain, item) => {
    const table = await enter(`elemental:${terrain}`);
    await table.ana.answer("fail");
    expect([items(table), table.ana.sheet("Hero").statuses.length]).toEqual([[item], 1]);
    await table.undo();
    expect([items(table), table.hp().value]).toEqual([[], 20]);
  });

  it("adds nothing to the system's status list", async () => {
    const table = await open({}, { settings: { "living-terrain.rulesets": ["elemental", "forge"] } });
    expect(table.gm.globals.CONFIG.statusEffects.filter(({ id }) => id.includes(":"))).toEqual([]);
  });

  it("asks no save of one who is immune to the condition", async () => {
    const table = await enter("elemental:web", { immunities: [{ type: "immobilized" }] });
    expect([table.ana.api.questions(), items(table)]).toEqual([[], []]);
  });

  it("does not poison one who is immune to poison", async () => {
    const table = await enter("elemental:poison-gas", { immunities: [{ type: "poison" }] });
    expect([table.ana.api.questions(), items(table), table.hp().value]).toEqual([[], [], 20]);
  });

  it("holds a condition, an effect Item and an Active Effect's name while a token is inside", async () => {
    const inside = [
      { type: "condition", condition: "blinded", name: "Blinded" },
      { type: "effect", effect: { name: "Slick", type: "effect", system: { rules: [{ key: "FlatModifier" }] } } },
      { type: "effect", effect: { name: "Dazed", changes: [] } },
    ];
    const table = await enter("custom:trap", {}, { settings: trap({ inside }) });
    expect(items(table).sort()).toEqual(["condition blinded", "effect Dazed", "effect Slick"]);
    expect(table.actor().items.find(({ name }) => name === "Slick").system.rules).toHaveLength(1);
    await table.ana.move("Hero", [3, 2]);
    expect(items(table)).toEqual([]);
  });

  it("reads a condition given by hand, but not one that another Item grants", async () => {
    const table = await open();
    const condition = (slug, flags) => ({ name: slug, type: "condition", system: { slug }, flags });
    const given = [condition("prone", {}), condition("immobilized", { pf2e: { grantedBy: { id: "grabbed" } } })];
    await table.run(table.actor().createEmbeddedDocuments("Item", given));
    expect(table.gm.sheet("Hero").statuses).toEqual(["prone"]);
  });

  it("adds one square for difficult terrain, even diagonally, and none for one who ignores it", async () => {
    const table = await open();
    await table.place("elemental:mud", [[2, 3]]);
    expect(table.cost([2, 3])).toBe(10);
    const ignored = [{ environment: "all", feature: "all" }];
    await table.run(table.actor().update({ "system.movement.terrain.difficult.ignored": ignored }));
    expect(table.cost([2, 3])).toBe(5);
  });

  it("does not add to the system's own difficult terrain", async () => {
    const table = await open();
    const { CONFIG, foundry } = table.ana.globals;
    CONFIG.RegionBehavior.dataModels.modifyMovementCost = class extends (
      foundry.data.regionBehaviors.RegionBehaviorType
    ) {
      static defineSchema = () => ({});
      _getTerrainEffects() {
        return [{ name: "difficulty", difficulty: 2 }];
      }
    };
    const region = { name: "Rubble", shapes: [square(2, 2)], behaviors: [{ type: "modifyMovementCost" }] };
    await table.run(table.gm.scene.createEmbeddedDocuments("Region", [region]));
    expect(table.cost([2, 2])).toBe(10);
    await table.place("elemental:mud", [[2, 2]]);
    expect(table.cost([2, 2])).toBe(10);
  });
});
