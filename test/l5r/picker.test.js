import { describe, expect, it } from "vitest";
import { openRokugan } from "./table.js";

const ANA = [[0, 0]];
const BO = [[3, 0]];

describe.each([13, 14])("the dice picker on core %i", (core) => {
  it("shows each change with its reason, and rolls at the resulting TN", async () => {
    const table = await openRokugan({ core });
    await table.place("l5r:entangling", ANA);
    const dialog = await table.pick(table.pat, "Ana");
    expect(dialog.lines).toEqual(["Entangling: moving in it +2"]);
    expect(dialog.tn).toBe(4);
    expect((await dialog.roll()).l5r5e).toMatchObject({ difficulty: 4, difficultyHidden: false });
  });
});

describe("the dice picker", () => {
  it("follows the ring and the skill, never adds up, and keeps the roller's own adjustment", async () => {
    const table = await openRokugan();
    await table.place("l5r:imbalanced", ANA, { rings: ["fire"] });
    const dialog = await table.pick(table.pat, "Ana", { skillsList: "theology,melee" });
    const seen = [dialog.tn];
    for (const button of ["ring=fire", "ring=air", "ring=fire", 'add="+1"', "pick=melee", "pick=theology"]) {
      await dialog.click(`[data-${button}]`);
      seen.push(dialog.tn);
    }
    expect(seen).toEqual([3, 3, 2, 3, 4, 3, 4]);
    expect((await dialog.roll()).l5r5e.difficulty).toBe(4);
  });

  it("leaves out a line that is switched off, also after it renders again", async () => {
    const table = await openRokugan();
    await table.place("l5r:entangling", ANA);
    const dialog = await table.pick(table.pat, "Ana");
    await dialog.click("[data-line]");
    await dialog.click("[data-ring=air]");
    expect((await dialog.roll()).l5r5e.difficulty).toBe(2);
  });

  it("raises the TN to 1 only where terrain changes it", async () => {
    const table = await openRokugan();
    const roll = async (difficulty) =>
      (await (await table.pick(table.pat, "Ana", { skillId: "theology", difficulty })).roll()).l5r5e.difficulty;
    expect(await roll(0)).toBe(0);
    await table.place("l5r:hallowed", ANA, { rings: ["fire"] });
    expect(await roll(1)).toBe(1);
  });

  it("follows a token that moves while it is open", async () => {
    const table = await openRokugan();
    await table.place("l5r:entangling", [[1, 0]]);
    const dialog = await table.pick(table.pat, "Ana");
    expect(dialog.tn).toBe(2);
    await table.pat.move("Ana", [1, 0]);
    expect(dialog.tn).toBe(4);
  });

  it("changes a hidden TN without showing it", async () => {
    const table = await openRokugan();
    await table.place("l5r:entangling", ANA);
    const dialog = await table.pick(table.pat, "Ana", { difficulty: 5, difficultyHidden: true });
    expect(dialog.lines).toEqual(["Entangling: moving in it +2"]);
    expect(dialog.markup).not.toMatch(/[57]/);
    expect((await dialog.roll()).l5r5e).toMatchObject({ difficulty: 7, difficultyHidden: true });
  });

  it("looks the same to a player with and without secret features, and hides the TN that they change", async () => {
    const table = await openRokugan();
    const dialog = await table.pick(table.pat, "Ana");
    const plain = dialog.markup;
    await table.place("l5r:entangling", ANA, { secret: true });
    await table.place("l5r:dangerous", ANA, { secret: true });
    expect(dialog.markup).toBe(plain);
    expect((await dialog.roll()).l5r5e).toMatchObject({ difficulty: 4, difficultyHidden: true });
    expect((await table.pick(table.gm, "Ana")).lines).toEqual(["Entangling: moving in it (secret) +2"]);
  });

  it("does not give away secret high ground by dropping a line", async () => {
    const table = await openRokugan();
    await table.place("l5r:elevated", ANA);
    await table.place("l5r:elevated", BO, { secret: true });
    const dialog = await table.pick(table.pat, "Ana", { skillId: "ranged", target: "Bo" });
    expect(dialog.lines).toEqual(["Elevated: the target is below −1"]);
    expect((await dialog.roll()).l5r5e).toMatchObject({ difficulty: 2, difficultyHidden: true });
  });

  it("stays out of the roll while automation is paused", async () => {
    const table = await openRokugan({ settings: { "living-terrain.paused": true } });
    await table.place("l5r:entangling", ANA);
    expect((await (await table.pick(table.pat, "Ana")).roll()).l5r5e.difficulty).toBe(2);
  });

  it("ignores a token that the actor left on another scene", async () => {
    const table = await openRokugan();
    await table.place("l5r:entangling", ANA);
    await table.run(table.gm.globals.Scene.create({ name: "Court" }).then((scene) => scene.activate()));
    expect((await (await table.pick(table.pat, "Ana")).roll()).l5r5e.difficulty).toBe(2);
  });

  it.each([
    ["its markup", (prototype) => (prototype.markup = () => "<form><button>Roll</button></form>")],
    ["its data", (prototype) => (prototype.pick = () => undefined)],
  ])("rolls unchanged and tells the GM once if %s is unknown", async (_what, alter) => {
    const table = await openRokugan();
    await table.place("l5r:entangling", ANA);
    for (const seat of [table.pat, table.pat, table.gm]) {
      alter(seat.game.l5r5e.DicePickerDialog.prototype);
      await table.run((await table.pick(seat, "Ana")).picker._updateObject());
      expect(seat.game.l5r5e.lastRoll.l5r5e.difficulty).toBe(2);
      expect(table.gm.notices).toEqual([expect.stringContaining("l5r5e 1.13.2 is not what Living Terrain expects")]);
    }
    expect(table.pat.notices).toEqual([]);
  });
});

describe("what the system does not know", () => {
  it("takes a weapon as an attack with its range, and the encounter from the system", async () => {
    const table = await openRokugan();
    await table.give("Ana", { name: "Yari", type: "weapon", system: { range: "1-2" } });
    await table.place("l5r:confining", ANA);
    await table.place("l5r:obscuring", BO);
    const dialog = await table.pick(table.pat, "Ana", { skillId: "melee", item: "Yari", target: "Bo" });
    expect([dialog.ticked, dialog.tn]).toEqual([["attack", "long-range"], 5]);
    await table.setSystem("initiative-encounter", "mass_battle");
    expect(dialog.lines).toEqual(["Obscuring: the target is in it +1"]);
  });

  it("takes Fitness as a Movement action on one's own turn, and as resisting on another's", async () => {
    const table = await openRokugan();
    await table.fight("Ana", "Bo");
    expect((await table.pick(table.pat, "Ana")).ticked).toEqual(["movement"]);
    expect((await table.pick(table.gm, "Bo")).ticked).toEqual(["resist"]);
    expect((await table.pick(table.gm, "Bo", { isInitiativeRoll: true })).ticked).toEqual([]);
  });

  it("reads a technique's action and range from its description, and one click corrects each", async () => {
    const table = await openRokugan();
    const description = "<p>As an Attack action, choose a target at range 0-3.</p>";
    await table.give("Ana", { name: "Gust", type: "technique", system: { technique_type: "kata", description } });
    await table.place("l5r:confining", ANA);
    await table.place("l5r:river", BO);
    const dialog = await table.pick(table.pat, "Ana", { skillId: "theology", item: "Gust", target: "Bo" });
    expect([dialog.ticked, dialog.tn]).toEqual([["attack", "long-range"], 4]);
    await dialog.click("[data-fact=long-range]");
    expect(dialog.tn).toBe(2);
    await dialog.click("[data-fact=as-ranged]");
    expect((await dialog.roll()).l5r5e.difficulty).toBe(1);
  });

  it("takes an NPC's skill from its technique, and one click corrects it", async () => {
    const table = await openRokugan();
    await table.give("Bo", { name: "Prayer", type: "technique", system: { skill: "courtesy, theology" } });
    await table.place("l5r:hallowed", BO, { rings: ["fire"] });
    const dialog = await table.pick(table.gm, "Bo", { skillsList: "theology", item: "Prayer", difficulty: 3 });
    expect([dialog.ticked, dialog.tn]).toEqual([["theology"], 2]);
    await dialog.click("[data-skill=other]");
    expect(dialog.tn).toBe(3);
  });

  it("takes the Shadowlands Taint from the sheet", async () => {
    const table = await openRokugan();
    await table.give("Ana", { name: "Shadowlands Taint (Fire)", type: "peculiarity" });
    expect(table.gm.api.character(table.gm.token("Ana")).traits).toContain("l5r:tainted");
  });
});
