import { describe, expect, it, vi } from "vitest";
import { openWorld } from "../world.js";

const CLOUD = "forge:obscuring-cloud";

async function ambush(options = {}) {
  const table = await openWorld({ players: ["ana"], ...options });
  await table.addToken("Knight", [1, 2], { owner: "ana" });
  await table.addToken("Goblin", [6, 2]);
  const { ana } = table;
  const detects = (mode, target = ana.token("Goblin").object) =>
    ana.globals.CONFIG.Canvas.detectionModes[mode]._testPoint({ object: ana.token("Knight").object }, {}, target, {});
  return { table, detects };
}

describe.each([13, 14])("an obscuring cloud on V%i", (core) => {
  it("hides a token in it from every mode of sight, and from no other sense", async () => {
    const { table, detects } = await ambush({ core });
    await table.place(CLOUD, [[6, 2]]);
    const modes = Object.keys(table.ana.globals.CONFIG.Canvas.detectionModes);
    expect(modes.filter((mode) => detects(mode))).toEqual(["feelTremor", "senseInvisibility", "senseAll"]);
  });

  it("shows it from one pace away, and when the cloud has gone", async () => {
    const { table, detects } = await ambush({ core });
    await table.place(CLOUD, [[6, 2]]);
    await table.ana.move("Knight", [5, 2]);
    expect(detects("basicSight")).toBe(true);
    await table.ana.move("Knight", [4, 2]);
    expect(detects("basicSight")).toBe(false);
    await table.run(table.gm.scene.regions.contents[0].delete());
    expect(detects("basicSight")).toBe(true);
  });
});

describe("sight", () => {
  it("crosses a cloud until the setting says otherwise, and is refreshed then", async () => {
    const { table, detects } = await ambush();
    await table.place(CLOUD, [[3, 2]]);
    expect(detects("basicSight")).toBe(true);
    const update = vi.spyOn(table.ana.client.canvas.perception, "update");
    await table.run(table.gm.game.settings.set("living-terrain", "forge:clouds-block-sight", true));
    expect(update).toHaveBeenCalledWith({ refreshVision: true });
    expect(detects("basicSight")).toBe(false);
  });

  it("is neither refreshed nor worked out on a scene where nothing obscures", async () => {
    const { table, detects } = await ambush();
    const update = vi.spyOn(table.ana.client.canvas.perception, "update");
    await table.place("forge:wet", [[6, 2]]);
    const measure = vi.spyOn(table.ana.token("Goblin"), "getOccupiedGridSpaceOffsets");
    expect(detects("basicSight")).toBe(true);
    expect([update.mock.calls, measure.mock.calls]).toEqual([[], []]);
  });

  it("misses a token with no actor too, and leaves what is no token to Foundry", async () => {
    const { table, detects } = await ambush();
    await table.run(table.gm.scene.createEmbeddedDocuments("Token", [{ name: "Chest", x: 600, y: 300 }]));
    await table.place(CLOUD, [[6, 3]]);
    expect(detects("basicSight", table.ana.token("Chest").object)).toBe(false);
    expect(detects("basicSight", null)).toBe(true);
  });

  it("is that of a player's own tokens where there is no token vision", async () => {
    const { table } = await ambush({ players: ["ana", "ben"], scene: { tokenVision: false } });
    await table.place(CLOUD, [[6, 2]]);
    const seen = () => ["ana", "ben", "gm"].map((seat) => table[seat].token("Goblin").object.isVisible);
    expect(seen()).toEqual([false, true, true]);
    await table.addToken("Hound", [7, 2], { owner: "ana" });
    expect(seen()).toEqual([true, true, true]);
  });
});
