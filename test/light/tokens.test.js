import { describe, expect, it } from "vitest";
import { openWorld } from "../world.js";

async function burning(core, data) {
  const table = await openWorld({ core, players: ["ana"] });
  const token = await table.addToken("Goblin", [2, 2], data);
  const shed = () => table.ana.token("Goblin").object.light?.data;
  const before = { light: shed(), source: token.toObject().light };
  await table.run(table.gm.api.give(token, "forge:burning"));
  return { table, token, shed, before, douse: () => table.run(table.gm.api.take(token, "forge:burning")) };
}

describe.each([13, 14])("a burning token on V%i", (core) => {
  it.each([true, false])("sheds one pace of dim light while it burns (linked: %s)", async (actorLink) => {
    const { table, shed, douse } = await burning(core, { actorLink });
    expect(shed()).toMatchObject({ x: 250, y: 250, dim: 150, bright: 0 });
    await table.gm.move("Goblin", [5, 2]);
    expect(shed()).toMatchObject({ x: 550, y: 250, dim: 150 });
    await douse();
    expect(shed()).toBeUndefined();
    expect(table.world.server.log.filter(({ type }) => type === "AmbientLight")).toEqual([]);
  });

  it("keeps a torch that is brighter than its flames", async () => {
    const { shed, before } = await burning(core, { light: { dim: 8, bright: 4, color: "#0000ff" } });
    expect(shed()).toEqual(before.light);
  });

  it("outshines a candle, and has that candle again afterwards", async () => {
    const { token, shed, before, douse } = await burning(core, { light: { dim: 0.5, bright: 0.25 } });
    expect(shed()).toMatchObject({ dim: 150, bright: before.light.bright });
    expect(token.toObject().light).toEqual(before.source);
    await douse();
    expect(shed()).toEqual(before.light);
  });

  it("sheds none while it is hidden", async () => {
    const { table, token, shed } = await burning(core, { hidden: true });
    expect(shed()).toBeUndefined();
    await table.run(token.update({ hidden: false }));
    expect(shed()).toMatchObject({ dim: 150 });
  });

  it("goes dark when the burning is undone", async () => {
    const { table, shed } = await burning(core);
    const { api, scene } = table.gm;
    await table.run(api.undo(scene, api.history(scene).at(-1).id));
    expect(shed()).toBeUndefined();
  });
});
