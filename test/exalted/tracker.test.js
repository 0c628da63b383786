import { describe, expect, it } from "vitest";
import { openWorld } from "../world.js";

describe.each([13, 14])("Crash on any system, on V%i", (core) => {
  async function open() {
    const table = await openWorld({ core, players: ["pat"], settings: { "living-terrain.rulesets": ["exalted"] } });
    const { id: tokenId, actorId } = await table.addToken("ana", [0, 0], { owner: "pat" });
    const { gm, run } = table;
    const combat = await run(gm.globals.Combat.create({ scene: gm.scene.id, active: true }));
    const enlist = async (initiative) =>
      (
        await run(combat.createEmbeddedDocuments("Combatant", [{ tokenId, actorId, sceneId: gm.scene.id, initiative }]))
      )[0];
    return { ...table, combat, enlist, statuses: () => gm.sheet("ana").statuses };
  }

  it("follows a player's edit in the tracker before the combat starts", async () => {
    const { pat, run, enlist, statuses } = await open();
    await enlist(null);
    const [combatant] = pat.combat.combatants;
    await run(combatant.update({ initiative: 0 }));
    expect(statuses()).toEqual(["crashed"]);
    await run(combatant.update({ initiative: 1 }));
    expect(statuses()).toEqual([]);
  });

  it.each([
    ["its combatant is removed", (_combat, combatant) => combatant.delete()],
    ["an unstarted combat is deleted", (combat) => combat.delete()],
    ["initiative is reset", (combat, { id }) => combat.update({ combatants: [{ _id: id, initiative: null }] })],
  ])("ends when %s", async (_name, end) => {
    const { run, combat, enlist, statuses } = await open();
    const combatant = await enlist(-2);
    expect(statuses()).toEqual(["crashed"]);
    await run(end(combat, combatant));
    expect(statuses()).toEqual([]);
  });

  it("gives no Initiative to a token that is not in the tracker, and says why", async () => {
    const { gm, run, statuses } = await open();
    await expect(run(gm.api.set(gm.token("ana"), { values: { "exalted:initiative": -1 } }))).rejects.toThrow(
      "not in the combat tracker",
    );
    expect(statuses()).toEqual([]);
  });

  it("forgets who Crashed whom when the combat ends", async () => {
    const table = await open();
    const { gm, run } = table;
    await run(table.combat.delete());
    await table.addToken("bo", [1, 0]);
    const hit = (by, whom) =>
      run(gm.api.resolve(gm.token(by), "exalted", { kinds: ["attack"], hit: true, damage: 2 }, gm.token(whom)));
    const first = await table.fight("ana", "bo");
    await hit("ana", "bo");
    await run(first.delete());
    await table.fight("bo", "ana");
    await hit("bo", "ana");
    expect(gm.sheet("bo")).toMatchObject({ initiative: 10, statuses: [] });
  });
});
