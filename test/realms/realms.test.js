import { describe, expect, it } from "vitest";
import { openWorld, spaces } from "../world.js";

const enabling = (...ids) => ({ "living-terrain.rulesets": ids });

describe.each([13, 14])("Circle of Realms on V%i", (core) => {
  it("an affinity puts a copy of its effect on a unit for as long as it is on that terrain", async () => {
    const { gm, addToken, place, run } = await openWorld({ core, settings: enabling("realms") });
    const { actor } = await addToken("Elf", [0, 0]);
    const [original] = await run(
      actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Woodcraft", disabled: true }]),
    );
    await place(
      "realms:rock",
      [
        [1, 0],
        [2, 0],
      ],
      { plate: "grass" },
    );
    await run(gm.api.set(gm.token("Elf"), { traits: { [`realms:affinity:grass:${original.uuid}`]: true } }));
    const working = () => actor.effects.filter(({ disabled }) => !disabled).map(({ name }) => name);

    expect(working()).toEqual([]);
    await gm.move("Elf", [1, 0]);
    await gm.move("Elf", [2, 0]);
    expect(working()).toEqual(["Woodcraft"]);
    await gm.move("Elf", [3, 0]);
    expect(working()).toEqual([]);
    expect([...actor.effects.keys()]).toEqual([original.id]);
  });

  it("night can follow the scene's darkness", async () => {
    const { gm, addToken, place, run } = await openWorld({ core, settings: enabling("realms") });
    await addToken("Elf", [0, 0]);
    await place("realms:snow", [[1, 0]]);
    await run(gm.api.setSwitches(gm.scene, { "realms:cycle": "darkness" }));
    await gm.move("Elf", [2, 0]);
    const byDay = gm.token("Elf").movement.passed.cost;
    await run(gm.scene.update({ "environment.darknessLevel": 0.8 }));
    await gm.move("Elf", [0, 0]);
    expect([byDay, gm.token("Elf").movement.passed.cost].map((cost) => cost / gm.scene.grid.distance)).toEqual([2, 4]);
  });

  it("a refusal names the hazard, and a secret hazard refuses nothing", async () => {
    const { ana, addToken, place } = await openWorld({ core, players: ["ana"], settings: enabling("realms") });
    await addToken("Elf", [1, 1], { owner: "ana" });
    await place("realms:lava", [[2, 1]]);
    await place("realms:deep-water", [[0, 1]], { secret: true });
    await ana.move("Elf", [2, 1]);
    await ana.move("Elf", [0, 1]);
    expect(ana.notices).toEqual([expect.stringContaining("Lava")]);
    expect(ana.sheet("Elf")).toMatchObject({ at: [1, 1], statuses: [] });
  });

  it("four rulesets share a scene without confusing their lava, their snow or their statuses", async () => {
    const { gm, addToken, place, run } = await openWorld({
      core,
      settings: enabling("forge", "l5r", "realms", "exalted"),
    });
    const terrainOf = (name) => [...gm.api.character(gm.token(name)).terrain].sort();
    const statusesOf = (name) => [...gm.api.character(gm.token(name)).statuses].sort();
    await addToken("Ana", [0, 0]);
    await addToken("Bo", [0, 2]);
    await place("forge:lava", [[1, 0]]);
    await place("realms:lava", [[2, 0]]);
    for (const terrain of ["forge:snowy", "realms:snow", "l5r:entangling", "exalted:close-quarters"])
      await place(terrain, [[1, 2]]);

    await gm.move("Ana", [1, 0]);
    await gm.move("Ana", [2, 0]);
    expect(gm.sheet("Ana")).toMatchObject({ at: [1, 0], stress: 5 });
    await run(gm.api.shove(gm.token("Ana"), 90, 2));
    expect(gm.sheet("Ana")).toMatchObject({ at: [2, 0], stress: 5 });
    expect(statusesOf("Ana")).toEqual(["forge:burning", "realms:dead"]);

    await gm.move("Bo", [1, 2]);
    expect(terrainOf("Bo")).toEqual(["exalted:close-quarters", "forge:snowy", "l5r:entangling", "realms:snow"]);
    await run(gm.api.give(gm.token("Bo"), "exalted:prone"));
    expect(statusesOf("Bo")).toEqual(["exalted:prone"]);
    await run(gm.api.skill(gm.scene, "forge:fire", spaces([1, 2])));
    expect(terrainOf("Bo")).toEqual([
      "exalted:close-quarters",
      "forge:obscuring-cloud",
      "l5r:entangling",
      "realms:snow",
    ]);
  });
});
