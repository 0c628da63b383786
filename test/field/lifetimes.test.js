import { describe, expect, it } from "vitest";
import { openWorld, spaces } from "../world.js";

// Wading holds only while a unit stands in a hazard that it is immune to, so it shows any effect that is left behind.

const SALAMANDER = { flags: { "living-terrain": { version: 1, traits: ["realms:immune-lava"] } } };

describe.each([13, 14])("an effect that holds while inside, on V%i", (core) => {
  async function open() {
    const table = await openWorld({ core, settings: { "living-terrain.rulesets": ["realms", "forge"] } });
    await table.place("realms:lava", [
      [1, 0],
      [2, 0],
    ]);
    const token = await table.addToken("Newt", [1, 0], { actorData: SALAMANDER });
    const effects = () => token.actor.effects.map(({ name }) => name);
    return { ...table, token, actor: token.actor, effects, region: table.gm.scene.regions.contents[0] };
  }

  it("is given to a token that is created or pasted inside", async () => {
    const { gm, actor, effects, addToken } = await open();
    expect(effects()).toEqual(["Wading"]);
    const copy = await addToken("Eft", [5, 5], { actorData: SALAMANDER, actorLink: false });
    await gm.move("Eft", [2, 0], { method: "paste" });
    expect([copy.actor.effects.size, actor.effects.size]).toEqual([1, 1]);
  });

  it.each([
    ["erased", ({ gm }) => gm.api.erase(gm.scene, spaces([1, 0]))],
    ["switched off", ({ region }) => region.behaviors.contents[0].update({ disabled: true })],
    ["moved away", ({ region }) => region.update({ shapes: [{ type: "circle", x: 950, y: 950, radius: 60 }] })],
    ["raised", ({ region }) => region.update({ elevation: { bottom: 10, top: 10 } })],
    ["stripped of its behaviour", ({ region }) => region.behaviors.contents[0].delete()],
    ["deleted", ({ region }) => region.delete()],
    ["deleted with its scene", ({ gm }) => gm.scene.delete()],
    ["left by the token's deletion", ({ token }) => token.delete()],
    ["left by the token's unlinking", ({ token }) => token.update({ actorLink: false })],
    ["of a ruleset that is switched off", ({ gm }) => gm.game.settings.set("living-terrain", "rulesets", ["forge"])],
  ])("goes when the terrain is %s", async (_, change) => {
    const table = await open();
    await table.run(change(table));
    expect(table.actor.effects.size).toBe(0);
  });

  it("stays, once, while one of a linked actor's two tokens is inside", async () => {
    const { gm, actor, effects, addToken } = await open();
    await addToken("Twin", [3, 0], { actor });
    await gm.move("Twin", [2, 0]);
    expect(effects()).toEqual(["Wading"]);
    await gm.move("Newt", [0, 0]);
    expect(effects()).toEqual(["Wading"]);
    await gm.move("Twin", [3, 0]);
    expect(effects()).toEqual([]);
  });

  it("ends when a linked actor's token is placed on another scene, until it moves on the first again", async () => {
    const { gm, actor, effects, run } = await open();
    const camp = await run(gm.globals.Scene.create({ name: "Camp" }));
    await run(camp.createEmbeddedDocuments("Token", [{ actorId: actor.id, actorLink: true }]));
    expect(effects()).toEqual([]);
    await run(gm.scene.regions.contents[0].update({ name: "Lake" }));
    expect(effects()).toEqual([]);
    await gm.move("Newt", [2, 0]);
    expect(effects()).toEqual(["Wading"]);
    await run(camp.tokens.contents[0].move({ x: 300, y: 300 }));
    expect(effects()).toEqual([]);
  });

  it("is not switched on again behind the GM's back, and goes when its token leaves", async () => {
    const { gm, actor, effects, run } = await open();
    await run(actor.effects.contents[0].update({ disabled: true }));
    await gm.move("Newt", [2, 0]);
    expect([effects(), gm.sheet("Newt").statuses]).toEqual([["Wading"], []]);
    await gm.move("Newt", [3, 0]);
    expect(effects()).toEqual([]);
  });

  it("stays on leaving one of two overlapping Regions of a kind", async () => {
    const { gm, effects, run, region } = await open();
    const [{ system }] = region.toObject().behaviors;
    const shapes = [{ type: "rectangle", x: 200, y: 0, width: 200, height: 100 }];
    await run(
      gm.scene.createEmbeddedDocuments("Region", [
        { name: "Pool", shapes, behaviors: [{ type: "living-terrain.terrain", system }] },
      ]),
    );
    await gm.move("Newt", [3, 0]);
    expect(effects()).toEqual(["Wading"]);
  });

  it("leaves alone the same status set by hand, and effects that are not ours", async () => {
    const { gm, actor, effects, run } = await open();
    await gm.move("Newt", [0, 0]);
    await run(actor.toggleStatusEffect("realms:wading"));
    const [own] = await run(
      actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Hex", statuses: ["realms:wading", "blind"] }]),
    );
    await gm.move("Newt", [3, 0]);
    expect(effects()).toEqual(["Wading", "Hex"]);
    expect([...own.statuses]).toEqual(["realms:wading", "blind"]);
  });
});
