import { describe, expect, it } from "vitest";
import { openWorld, spaces } from "../world.js";

const ELEMENTAL = { "living-terrain.rulesets": ["elemental"] };

describe.each([13, 14])("while a question is open on V%i", (core) => {
  async function open(settings) {
    const table = await openWorld({ core, players: ["ana"], settings });
    const hero = await table.addToken("Hero", [0, 0], { owner: "ana" });
    await table.addToken("Orc", [9, 9]);
    const setPoise = (poise) => table.run(table.gm.api.set(hero, { values: { "forge:poise": poise } }));
    return { ...table, hero, setPoise, sheet: () => table.gm.sheet("Hero") };
  }

  it("a token cannot walk away from the save that its turn began with, and others play on", async () => {
    const { gm, ana, place, fight, run, sheet } = await open(ELEMENTAL);
    await place("elemental:web", [[0, 0]], { permanent: true });
    await run((await fight("Orc", "Hero")).nextTurn());
    await ana.move("Hero", [5, 0]);
    await gm.move("Orc", [9, 5]);
    expect([ana.notices, gm.sheet("Orc").at]).toEqual([[expect.stringContaining("waiting for an answer")], [9, 5]]);
    await ana.answer("fail");
    expect(sheet()).toMatchObject({ at: [0, 0], statuses: ["restrained"] });
  });

  it("a token that set out before its save was shown is put back if the save holds it", async () => {
    const { ana, place, fight, world, sheet } = await open(ELEMENTAL);
    await place("elemental:web", [[0, 0]], { permanent: true });
    const combat = await fight("Orc", "Hero");
    world.server.intercept = ({ type }) => type === "Scene" && { delay: 500 };
    await world.run(combat.nextTurn());
    await ana.move("Hero", [5, 0]);
    world.server.intercept = undefined;
    await world.advance(2000);
    await ana.answer("fail");
    expect(sheet()).toMatchObject({ at: [0, 0], statuses: ["restrained"] });
  });

  it("a token cannot walk away from a shove's toll", async () => {
    const { gm, ana, hero, place, world, sheet } = await open();
    await place("forge:burning", [[1, 0]]);
    void gm.api.shove(hero, 90, 2);
    await world.settle();
    await ana.move("Hero", [0, 5]);
    await ana.answer("pay");
    expect(sheet()).toMatchObject({ at: [2, 0], poise: 6 });
  });

  it("ending the turn charges the toll once, since the turn ends where the move does", async () => {
    const { ana, place, fight, run, sheet } = await open();
    await place(
      "forge:burning",
      [
        [1, 0],
        [2, 0],
      ],
      { permanent: true },
    );
    const combat = await fight("Orc", "Hero");
    await run(combat.nextTurn());
    await ana.move("Hero", [4, 0]);
    await run(combat.nextTurn());
    await ana.answer("pay");
    expect([sheet(), ana.api.questions()]).toMatchObject([{ at: [4, 0], poise: 6 }, []]);
  });

  it.each([
    ["through", 4, 6],
    ["into", 1, 2],
  ])("a move %s a fire that has since gone out is charged as if it had not", async (_, column, poise) => {
    const { gm, ana, place, fight, run, sheet } = await open();
    const combat = await fight("Orc", "Hero");
    await run(combat.nextTurn());
    await place("forge:burning", [[1, 0]], { rounds: 0 });
    await ana.move("Hero", [column, 0]);
    await run(combat.nextTurn());
    expect(gm.api.terrain(gm.scene)).toEqual([]);
    while (ana.api.questions().length) await ana.answer("pay");
    expect([sheet(), gm.api.terrain(gm.scene)]).toMatchObject([{ at: [column, 0], poise }, []]);
  });

  it("terrain that is laid on the path behind the token does not act on it", async () => {
    const { ana, place, sheet } = await open();
    await place("forge:burning", [[2, 0]]);
    await ana.move("Hero", [3, 0]);
    await place("forge:lava", [[1, 0]]);
    await ana.answer("pay");
    expect(sheet()).toMatchObject({ stress: 0, poise: 6 });
  });

  it("a toll that can no longer be paid is withdrawn, and the card says what came of it", async () => {
    const { gm, ana, place, setPoise, sheet } = await open();
    await place("forge:burning", [[1, 0]]);
    await ana.move("Hero", [3, 0]);
    await setPoise(3);
    expect([ana.api.questions(), sheet()]).toMatchObject([[], { at: [3, 0], poise: 3, statuses: ["burning"] }]);
    expect(gm.cards().join()).toContain("Burning");
  });

  it("a toll whose numbers have changed is asked afresh, and an answer to the old numbers does not count", async () => {
    const { ana, hero, place, run, sheet } = await open();
    await place("forge:burning", [[1, 0]]);
    await ana.move("Hero", [3, 0]);
    const [old] = ana.api.questions();
    // An edit by hand, which the rules are not told of.
    await run(hero.actor.update({ "flags.living-terrain.values.forge:poise": 4 }));
    await ana.answer("pay");
    const [fresh] = ana.api.questions();
    expect([fresh.id === old.id, old.fallback, fresh.fallback, sheet().poise]).toEqual([false, "pay", "suffer", 4]);
    await ana.answer("pay");
    expect(sheet().poise).toBe(0);
  });

  it("a question whose token is deleted is withdrawn", async () => {
    const { gm, ana, hero, place, run } = await open();
    await place("forge:burning", [[1, 0]]);
    await ana.move("Hero", [3, 0]);
    await run(hero.delete());
    expect(gm.api.questions()).toEqual([]);
  });

  it("a token that dies is asked no more, and can be dragged away", async () => {
    const { gm, ana, hero, place, run, sheet } = await open();
    await place("forge:burning", [[1, 0]]);
    await ana.move("Hero", [1, 0]);
    await run(hero.actor.toggleStatusEffect("dead"));
    await gm.move("Hero", [5, 5]);
    expect([gm.api.questions(), sheet()]).toMatchObject([[], { at: [5, 5], poise: 10 }]);
  });

  it("a turn does not wait for ever for a move whose tab has closed", async () => {
    const { gm, ana, place, fight, run, world, join, sheet } = await open();
    await place("forge:burning", [[1, 0]], { permanent: true });
    const combat = await fight("Hero", "Orc");
    await join("ana");
    await ana.move("Hero", [4, 0]);
    ana.client.close();
    await run(combat.nextTurn());
    await gm.answer("pay");
    await world.advance(11_000);
    await gm.answer("pay");
    expect(sheet()).toMatchObject({ at: [1, 0], poise: 2 });
  });

  it("a shove waits for its token's answer", async () => {
    const { gm, ana, hero, place, world, sheet } = await open();
    await place("forge:burning", [[1, 0]]);
    await ana.move("Hero", [1, 0]);
    void gm.api.shove(hero, 180, 3);
    await world.settle();
    expect(sheet().at).toEqual([1, 0]);
    await ana.answer("pay");
    expect(sheet()).toMatchObject({ at: [1, 3], poise: 6 });
  });

  it("a command whose scene is deleted is rejected", async () => {
    const { gm, hero, place, run } = await open();
    await place("forge:burning", [[1, 0]]);
    const shoved = gm.api.shove(hero, 90, 2).catch(String);
    await run(gm.api.idle());
    await run(gm.scene.delete());
    expect(await run(shoved)).toContain("no scene");
  });

  it("a time-out says so on the card", async () => {
    const { gm, ana, place, world } = await open({ "living-terrain.question-timeout": 5 });
    await place("forge:burning", [[1, 0]]);
    await ana.move("Hero", [3, 0]);
    await world.advance(6000);
    expect(gm.cards().at(-1)).toMatch(/No answer came in time.*Poise/);
  });

  it("a GM's time-out on a player's skill says so to the player", async () => {
    const { ana, world } = await open({ "living-terrain.question-timeout": 5 });
    const asked = ana.api.skill(ana.scene, "forge:fire", spaces([5, 5]));
    await world.advance(6000);
    expect((await asked).refused).toContain("in time");
  });
});
