import { describe, expect, it } from "vitest";
import { openWorld } from "../world.js";

const rectangle = (x, width) => [{ type: "rectangle", x, y: 0, width, height: 100 }];

/** Another module, whose behaviour follows tokens across its Region's border. */
const alarms = {
  id: "alarms",
  documentTypes: { RegionBehavior: { bell: {} } },
  install({ CONFIG, foundry }) {
    CONFIG.RegionBehavior.dataModels["alarms.bell"] = class extends foundry.data.regionBehaviors.RegionBehaviorType {
      static events = { tokenEnter() {} };
    };
  },
};

describe.each([13, 14])("Foundry's own ways on V%i", (core) => {
  it("has no user yet when the rules are first read, and damaged data is still told and the rest played", async () => {
    const settings = { "living-terrain.custom-terrains": [{ version: 99, terrain: { id: "rift", name: "Rift" } }] };
    const { gm } = await openWorld({ core, settings });
    expect(gm.api.rulesets().map(({ id }) => id)).toContain("forge");
    expect(gm.notices).toEqual([expect.stringMatching(/Rift.*format 99/)]);
  });

  it("orders the turns after a combatant's deletion, and the next one's turn starts", async () => {
    const { gm, addToken, fight, run } = await openWorld({ core, unconfirmed: { turnsInDeleteHook: "stale" } });
    await addToken("Goblin", [0, 0]);
    await addToken("Knight", [0, 1]);
    const combat = await fight("Goblin", "Knight");
    const started = [];
    gm.globals.Hooks.on("livingTerrain.preEvent", ({ type, token }) => {
      if (type === "turn-start") started.push(token);
    });
    await run(combat.combatant.delete());
    expect(started).toEqual([gm.token("Knight").id]);
  });

  it("cuts a path at another Region's border, and a token that pays a toll still ends in its space", async () => {
    const { gm, addToken, place, run } = await openWorld({ core, modules: [alarms] });
    await addToken("Knight", [0, 0]);
    await place("forge:burning", [[1, 0]]);
    const behaviors = [{ type: "alarms.bell" }];
    await run(gm.scene.createEmbeddedDocuments("Region", [{ name: "Porch", shapes: rectangle(300, 100), behaviors }]));
    await gm.move("Knight", [3, 0]);
    while (gm.api.questions().length) await gm.answer(gm.api.questions()[0].fallback);
    expect(gm.sheet("Knight").at).toEqual([3, 0]);
  });

  it("keeps a token's updates for Ctrl+Z, but not those of the module's memory", async () => {
    const { gm, world, addToken, place, fight } = await openWorld({ core });
    await addToken("Knight", [0, 0]);
    await place("forge:corrosive", [[1, 0]]);
    await fight("Knight");
    await gm.move("Knight", [1, 0]);
    const ours = world.server.log.filter(
      ({ type, action, options }) => type === "Token" && action === "update" && options.livingTerrain?.written,
    );
    expect(ours.length).toBeGreaterThan(0);
    expect(ours.every(({ options }) => options.isUndo)).toBe(true);
  });

  it("replaces a scene's Regions in one update, and the terrain follows", async () => {
    const { gm, addToken, place, run } = await openWorld({ core });
    await addToken("Knight", [2, 0]);
    await place("forge:icy", [[1, 0]]);
    const regions = gm.scene.regions.map((region) => ({ ...region.toObject(), shapes: rectangle(200, 100) }));
    await run(gm.scene.update({ regions }, { diff: false, recursive: false }));
    expect(gm.sheet("Knight").terrain).toEqual(["icy"]);
  });
});
