import { describe, expect, it } from "vitest";
import { openWorld, spaces } from "../world.js";

const region = (name, x, system) => ({
  name,
  shapes: [{ type: "rectangle", x, y: 0, width: 100, height: 100 }],
  behaviors: [{ type: "living-terrain.terrain", system }],
});

describe.each([13, 14])("stored data on V%i", (core) => {
  it.each([
    ["an unknown terrain", { terrain: "atlantis:kelp", options: { depth: 3 } }, "atlantis:kelp"],
    ["a damaged option", { terrain: "forge:burning", options: { fuelled: "very" } }, "options.fuelled"],
    ["a damaged clock", { terrain: "forge:burning", options: {}, clock: { since: "noon" } }, "clock"],
    ["a newer version", { version: 99, terrain: "forge:lava", options: {} }, "format 99"],
  ])("in a Region with %s is kept and reported once, and the rest of the scene works", async (_, system, named) => {
    const { gm, addToken, place, run } = await openWorld({ core });
    const [odd] = await run(gm.scene.createEmbeddedDocuments("Region", [region("Odd", 100, system)]));
    const before = odd.toObject();
    await addToken("Knight", [0, 0]);
    await place("forge:corrosive", [[2, 0]]);
    await gm.move("Knight", [3, 0]);
    await run(gm.api.erase(gm.scene, spaces([1, 0])));
    await run(gm.game.time.advance(600));
    expect(gm.sheet("Knight")).toMatchObject({ stress: 1, statuses: [] });
    expect(odd.toObject()).toEqual(before);
    expect(gm.notices).toEqual([expect.stringMatching(new RegExp(`Odd.*${named}`))]);
  });

  it.each([
    ["damaged", { values: "plenty" }, "values"],
    ["newer", { version: 99, values: { "forge:poise": { current: 3 } } }, "format 99"],
  ])("on an actor that is %s is kept and reported, and other tokens play on", async (_, flags, named) => {
    const { gm, addToken, place } = await openWorld({ core });
    const { actor } = await addToken("Odd", [0, 0], { actorData: { flags: { "living-terrain": flags } } });
    await addToken("Knight", [0, 1]);
    await place("forge:lava", [
      [1, 0],
      [1, 1],
    ]);
    await gm.move("Odd", [1, 0]);
    await gm.move("Knight", [1, 1]);
    expect([actor._source.flags["living-terrain"], actor.effects.size, gm.sheet("Knight").stress]).toEqual([
      flags,
      0,
      5,
    ]);
    expect(gm.notices).toEqual([expect.stringMatching(new RegExp(`Odd.*${named}`))]);
  });

  it("in one damaged ledger entry or memory is kept and reported, and the scene plays on", async () => {
    const { gm, addToken, place, run } = await openWorld({ core });
    await run(
      gm.scene.update({ "flags.living-terrain": { ledger: { brokenEntry00000: "{not json" }, memory: { time: "[" } } }),
    );
    await addToken("Knight", [0, 0]);
    await place("forge:lava", [[1, 0]]);
    await gm.move("Knight", [1, 0]);
    expect(gm.sheet("Knight").stress).toBe(5);
    expect(gm.scene._source.flags["living-terrain"].ledger.brokenEntry00000).toBe("{not json");
    expect(gm.notices.join()).toContain("cannot be read");
  });

  it("on a scene from a newer version is never written to", async () => {
    const { gm, place, run } = await openWorld({ core });
    await run(gm.scene.update({ "flags.living-terrain": { version: 99, ledger: [1] } }));
    await expect(place("forge:lava", [[1, 0]])).rejects.toThrow("changes nothing there");
    expect(gm.scene._source.flags["living-terrain"]).toEqual({ version: 99, ledger: [1] });
  });

  it("in a copy of a scene asks none of the original's questions, and its clocks start when it goes live", async () => {
    const { gm, addToken, place, run } = await openWorld({ core });
    await addToken("Knight", [0, 0]);
    await place("forge:burning", [[1, 0]]);
    await gm.move("Knight", [1, 0]);
    const { _id, ...data } = gm.scene.toObject();
    const copy = await run(gm.globals.Scene.create({ ...data, active: false }));
    expect(gm.api.questions()).toHaveLength(1);
    await run(gm.game.time.advance(60));
    expect([gm.scene.regions.size, copy.regions.size]).toEqual([0, 1]);
    await run(copy.activate());
    expect(gm.api.terrain(copy)[0].secondsLeft).toBe(6);
  });

  it.each([
    ["does not exist", "system.vigour.value", 'is mapped to "system.vigour.value", which Knight does not have'],
    ["is not a number", "name", 'is mapped to "name", which is not a number on Knight'],
  ])("at a mapped path that %s is named, and the value is kept in the flags", async (_, path, message) => {
    const { gm, addToken, run } = await openWorld({
      core,
      settings: { "living-terrain.value-paths": { "forge:poise": path } },
    });
    await run(gm.api.set(await addToken("Knight", [0, 0]), { values: { "forge:poise": 3 } }));
    expect(gm.sheet("Knight").poise).toBe(3);
    expect(gm.notices.map((html) => html.replaceAll("&quot;", '"'))).toEqual([expect.stringContaining(message)]);
  });

  it("at a mapped path is read and written there, and an edit on the system's sheet runs the rules", async () => {
    const settings = { "living-terrain.value-paths": { "forge:momentum": "system.power.value" } };
    const { gm, addToken, place, run } = await openWorld({ core, settings });
    const { actor } = await addToken("Knight", [0, 0], { actorData: { system: { power: { value: 7 } } } });
    await place("forge:wet", [[0, 0]]);
    await run(actor.update({ "system.power.value": 0 }));
    expect(gm.sheet("Knight").statuses).toEqual(["knocked-down", "wet"]);
    await run(gm.api.act(gm.token("Knight"), "forge:get-up"));
    expect(actor.system.power.value).toBe(4);
  });
});
