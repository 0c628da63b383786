import { describe, expect, it } from "vitest";
import { openFight } from "./table.js";

const RANGED = { weapon: { weapontype: "ranged" } };

describe.each([13, 14])("the exaltedthird roller on V%i", (core) => {
  // With no status the pool is 10, and the target has Parry 5 and Evasion 4.
  it.each([
    ["a prone attacker", ["prone"], [], { dice: 7 }],
    ["a prone target", [], ["prone"], { defense: 4 }],
    ["a clinch", ["clinched"], ["clinched"], { dice: 9, defense: 3 }],
    ["a blinded attacker", ["blinded"], [], { dice: 7 }],
    ["a blinded, deafened target at range", [], ["blinded", "deafened"], { defense: 1 }, RANGED],
    ["Reach", ["reach"], [], { successes: 1 }],
    ["a rider", ["mounted"], [], { successes: 1 }],
    ["a mounted target", [], ["mounted"], { defense: 6 }],
    ["a rider against Reach", ["mounted"], ["reach"], {}],
    ["Onslaught", [], ["onslaught", "onslaught"], { defense: 3 }],
    ["a Defense below 0 that Reach does not lift", [], [...Array(6).fill("onslaught"), "reach"], { defense: 0 }],
  ])("counts %s once", async (_name, attacker, target, expected, data) => {
    const table = await openFight({ core });
    await table.give("ana", ...attacker);
    await table.give("bo", ...target);
    const seen = await table.press(await table.open("ana", "bo", data, table.pat), 0);
    expect(seen).toEqual({ dice: 10, successes: 0, defense: 5, hardness: 4, ...expected });
  });

  it("counts Onslaught in the system's own effect, which the token then shows", async () => {
    const table = await openFight({ core });
    await table.press(await table.open("ana", "bo"), 0, 0, 0);
    expect(table.actor("bo").statuses).toContain("exalted:onslaught");
    await table.give("bo", "onslaught");
    expect(table.gm.sheet("bo").onslaught).toBe(2);
    expect([table.actor("bo").effects.size, table.actor("bo").system.parry.value]).toEqual([1, 3]);
  });
});

describe("the exaltedthird roller", () => {
  it("gives the same totals on a release that automates other statuses", async () => {
    const table = await openFight({ release: { attackDice: { blind: -3, grappled: -2 } } });
    await table.give("ana", "blinded", "prone", "clinched");
    expect((await table.press(await table.open("ana", "bo"), 0)).dice).toBe(3);
  });

  it("gives the grappler the die that the system forgets", async () => {
    const table = await openFight();
    await table.run(table.actor("ana").toggleStatusEffect("grappling"));
    expect((await table.press(await table.open("ana", "bo"), 0)).dice).toBe(9);
  });

  it("does not add an unexpected attack to the system's surprise", async () => {
    const table = await openFight();
    await table.give("bo", "blinded", "deafened");
    await table.run(table.actor("bo").toggleStatusEffect("surprised"));
    expect((await table.press(await table.open("ana", "bo"), 0)).defense).toBe(3);
  });

  it("reads specialties from the sheet, and defends with whichever Defense they leave higher", async () => {
    const table = await openFight();
    const specialty = (name, ability) => [{ name, type: "specialty", system: { ability } }];
    await table.run(table.actor("ana").createEmbeddedDocuments("Item", specialty("Blindsiding", "melee")));
    await table.run(table.actor("bo").createEmbeddedDocuments("Item", specialty("While blind", "dodge")));
    await table.give("ana", "blinded");
    await table.give("bo", "blinded");
    expect(await table.press(await table.open("ana", "bo", RANGED), 0)).toMatchObject({ dice: 7, defense: 4 });
  });

  it("has Hardness 0 at exactly 0 Initiative, plus what works in Crash", async () => {
    const table = await openFight();
    const hardness = async () =>
      (await table.press(await table.open("ana", "bo", { attackType: "decisive" }), 0)).hardness;
    await table.initiative("bo", 0);
    expect(await hardness()).toBe(0);
    await table.run(table.gm.api.set(table.gm.token("bo"), { values: { "exalted:crash-hardness": 2 } }));
    expect(await hardness()).toBe(2);
  });

  it("adds a mount's speed once, and rolls Ride when that is better", async () => {
    const table = await openFight();
    await table.give("ana", "mounted");
    await table.run(table.actor("ana").update({ "system.abilities.ride.value": 5 }));
    const app = await table.open("ana", null, { rollType: "rush", ability: "athletics" });
    expect([app.object.ability, (await table.press(app, 0)).dice]).toEqual(["ride", 14]);
  });

  it("gives a charge's dice to the damage of the attack that spent it, and not to the next", async () => {
    const table = await openFight();
    await table.gm.move("bo", [12, 0]);
    await table.give("ana", "mounted");
    for (const column of [5, 11]) {
      await table.nextRound();
      await table.begin("ana");
      await table.gm.move("ana", [column, 0]);
    }
    const damage = async () => (await table.press(await table.open("ana", "bo"), 6, 0, 0)).damage;
    expect([await damage(), await damage()]).toEqual([5, 0]);
  });

  it("gives the point of Onslaught that the system does not: closed early, or with its setting off", async () => {
    const table = await openFight();
    const app = await table.open("ana", "bo", {}, table.pat);
    await table.press(app, 0);
    await table.run(app.close());
    await table.run((await table.open("ana", "bo")).close());
    expect(table.gm.sheet("bo").onslaught).toBe(1);
    await table.run(table.gm.game.settings.set("exaltedthird", "calculateOnslaught", false));
    await table.press(await table.open("ana", "bo"), 0, 0, 0);
    expect(table.gm.sheet("bo").onslaught).toBe(2);
  });

  it("saves a roll without the statuses of the moment, and a quick roll gets those of its own", async () => {
    const table = await openFight();
    await table.give("ana", "prone", "blinded");
    const saved = (await table.open("ana", "bo")).getSavedRollData();
    await table.run(table.gm.api.take(table.gm.token("ana"), "exalted:prone"));
    const quick = new table.gm.game.exaltedthird.RollForm(table.actor("ana"), {}, {}, { saved, skipDialog: true });
    await table.run(quick.roll());
    expect([quick.seen.dice, table.gm.sheet("bo").onslaught]).toEqual([7, 1]);
  });

  it("keeps an Initiative change made while it was open, and stakes the new Initiative", async () => {
    const table = await openFight();
    const app = await table.open("ana", "bo", { attackType: "decisive" });
    await table.run(table.gm.api.set(table.gm.token("ana"), { values: { "exalted:initiative": 6 } }));
    expect((await table.press(app, 9, 0, 0)).damage).toBe(6);
    expect(table.combatant("ana").initiative).toBe(6);
  });

  it("is left alone while automation is paused", async () => {
    const table = await openFight();
    await table.give("ana", "blinded");
    await table.run(table.gm.game.settings.set("living-terrain", "paused", true));
    expect((await table.press(await table.open("ana", "bo"), 0)).dice).toBe(10);
  });
});

describe("a roller that is not as expected", () => {
  const warnings = (table) => table.gm.notices.filter((notice) => notice.includes("exaltedthird"));

  it.each([
    ["lacks a method", (Roller) => delete Roller.prototype.getSavedRollData, {}],
    ["keeps other data", () => undefined, { addedCharms: null }],
  ])("rolls unchanged if it %s, and the GM is told once", async (_name, edit, data) => {
    const table = await openFight({ release: { edit } });
    await table.give("ana", "blinded");
    for (let roll = 0; roll < 2; roll++)
      expect((await table.press(await table.open("ana", "bo", data, table.pat), 0)).dice).toBe(10);
    expect(warnings(table)).toHaveLength(1);
  });
});
