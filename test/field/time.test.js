import { describe, expect, it } from "vitest";
import { openWorld, spaces } from "../world.js";
import { kinds, openParty, stress } from "../writer/party.js";

const secondsLeft = ({ api, scene }, on = scene) => api.terrain(on).map((each) => each.secondsLeft);
const pause = ({ gm, run }, on) => run(gm.game.settings.set("living-terrain", "paused", on));
const CLOUD = "forge:toxic-cloud";

describe.each([13, 14])("on V%i", (core) => {
  it("a turn's end and the next turn's start are undone separately, and only what was undone plays again", async () => {
    const { gm, run, turns, fightInAcid, loadDice } = await openParty({ core });
    loadDice(gm, [1, 4]);
    await run(gm.api.set(gm.token("Mage"), { values: { "forge:momentum": 5 } }));
    await run(gm.api.give(gm.token("Mage"), "forge:bleeding"));
    await fightInAcid();
    const state = () => [gm.sheet("Knight").stress, gm.sheet("Mage").momentum];
    const before = state();
    await turns(1, gm);
    const [end, start] = gm.api.history(gm.scene).slice(-2);
    expect([end.type, start.type]).toEqual(["turn-end", "turn-start"]);
    await run(gm.api.undo(gm.scene, end.id));
    expect(state()).toEqual([before[0], 4]);
    await run(gm.combat.previousTurn());
    await turns(1, gm);
    expect(state()).toEqual([before[0] + 1, 4]);
  });

  it("rounds and once-a-round entries follow the combat being played, not one left running", async () => {
    const { gm, run, fight, place } = await openParty({ core });
    await place("forge:corrosive", [[1, 0]], { permanent: true });
    await fight("Knight", "Mage");
    const combat = await fight("Ogre");
    await place("forge:blessed", [[5, 5]], { rounds: 1 });
    for (const column of [2, 0]) {
      await gm.move("Knight", [column, 0]);
      await run(combat.nextTurn());
    }
    expect([gm.sheet("Knight").stress, kinds(gm)]).toEqual([2, ["forge:corrosive"]]);
  });

  it("the GM is told whose turn a re-sort would cost, and who has had a turn already", async () => {
    const { gm, run, addToken, fight } = await openWorld({
      core,
      settings: { "living-terrain.rulesets": ["exalted"] },
    });
    for (const [column, name] of ["Ana", "Bo", "Cy"].entries()) await addToken(name, [column, 0]);
    const combat = await fight("Ana", "Bo", "Cy");
    const updates = combat.turns.map(({ id }, row) => ({ _id: id, initiative: [10.5, 10, 8][row] }));
    await run(combat.updateEmbeddedDocuments("Combatant", updates));
    await run(gm.api.resolve(gm.token("Ana"), "exalted", { kinds: ["attack"], hit: false }, gm.token("Cy")));
    await run(gm.api.act(gm.token("Ana"), "exalted:clash", { target: gm.token("Bo").id }));
    expect(gm.cards().filter((card) => /due: Cy/.test(card))).toHaveLength(1);
    await run(combat.update({ turn: 0 }));
    expect([combat.combatant.name, gm.sheet("Cy").onslaught]).toEqual(["Cy", 0]);
    await run(combat.nextTurn());
    expect(gm.cards().at(-1)).toMatch(/Ana has already had a turn.*due: Bo/);
    expect(gm.game.messages.contents.at(-1).whisper).toEqual([gm.game.user.id]);
  });

  it("terrain that expired because the tracker went too far comes back with its time", async () => {
    const { gm, run, place, fight } = await openParty({ core });
    const combat = await fight("Knight", "Mage");
    await place(CLOUD, [[5, 5]], { rounds: 0 });
    await place(CLOUD, [[7, 7]], { rounds: 3 });
    const left = () => secondsLeft(gm).toSorted((a, b) => a - b);
    const after = async (change) => (await run(change), left());
    expect(await after(combat.update({ round: 11 }))).toEqual([]);
    expect(await after(combat.update({ round: 1 }))).toEqual([6, 24]);
    expect(await after(combat.nextRound())).toEqual([18]);
    expect(await after(combat.previousTurn())).toEqual([24]);
    expect(await after(combat.previousTurn())).toEqual([6, 24]);
    for (let round = 1; round < 5; round++) await run(combat.nextRound());
    expect(await after(combat.update({ round: 2 }))).toEqual([18]);
    expect(await after(combat.update({ round: 5 }))).toEqual([]);
  });

  it("a round that is corrected to one in between expires only what has run out by then", async () => {
    const { gm, run, place, fight } = await openParty({ core });
    const combat = await fight("Knight", "Mage");
    await place(CLOUD, [[5, 5]], { rounds: 0 });
    await place(CLOUD, [[7, 7]], { rounds: 3 });
    await run(combat.update({ round: 22 }));
    await run(combat.update({ round: 2 }));
    expect(secondsLeft(gm)).toEqual([18]);
  });

  it("terrain that is switched off keeps its time", async () => {
    const { gm, run, place } = await openWorld({ core });
    await place(CLOUD, [[1, 1]]);
    await run(gm.game.time.advance(10));
    const [behaviour] = gm.scene.regions.contents[0].behaviors;
    await run(behaviour.update({ disabled: true }));
    await run(gm.game.time.advance(3600));
    await run(behaviour.update({ disabled: false }));
    expect(secondsLeft(gm)).toEqual([50]);
  });

  it("prepared terrain stays, unless it was given a time or a combat was running", async () => {
    const { gm, run, fight } = await openParty({ core });
    const other = await run(gm.globals.Scene.create({ name: "Dungeon", width: 2000, height: 2000, padding: 0 }));
    await run(gm.api.place(other, CLOUD, spaces([1, 1])));
    await run(gm.api.place(other, CLOUD, spaces([5, 5]), { rounds: 2 }));
    const draw = (x) => {
      const behaviors = [{ type: "living-terrain.terrain", system: { terrain: CLOUD, options: {} } }];
      const shapes = [{ type: "rectangle", x, y: 1500, width: 100, height: 100 }];
      return run(gm.scene.createEmbeddedDocuments("Region", [{ name: "Gas", shapes, behaviors }]));
    };
    await draw(0);
    await fight("Knight");
    await draw(500);
    await run(other.activate());
    expect([secondsLeft(gm), secondsLeft(gm, other)].map((each) => each.toSorted())).toEqual([
      [66, null],
      [12, null],
    ]);
  });

  it.each([-500_000, 500_000])(
    "a scene imported into a world whose clock differs by %i s keeps its minute",
    async (by) => {
      const { gm, run, place } = await openWorld({ core });
      await run(gm.game.time.advance(500_000));
      await place(CLOUD, [[1, 1]]);
      const data = gm.scene.toObject();
      await run(gm.scene.delete());
      await run(gm.game.time.advance(by));
      await run(gm.globals.Scene.create(data, { keepId: true }));
      expect(secondsLeft(gm)).toEqual([60]);
    },
  );
});

it("quiet turns push no event out of the log, and a turn is not applied again once the log has lost it", async () => {
  const { gm, run, turns, fightInAcid } = await openParty();
  await fightInAcid();
  await turns(1, gm);
  await run(gm.api.erase(gm.scene, spaces([0, 5], [9, 9])));
  await gm.move("Knight", [0, 1]);
  const [history, before] = [gm.api.history(gm.scene), stress(gm)];
  await turns(110, gm);
  expect(gm.api.history(gm.scene)).toEqual(history);

  await run(gm.scene.unsetFlag("living-terrain", "ledger"));
  await run(gm.combat.update({ round: 1, turn: 0 }));
  await gm.move("Knight", [0, 0], { method: "paste" });
  const back = stress(gm);
  await turns(1, gm);
  expect([stress(gm), before[0] > 0]).toEqual([back, true]);
});

it("a turn that a re-sort cost is made up after the round has ended, and nobody else has a second one", async () => {
  const { gm, run, turns, fightInAcid } = await openParty();
  await fightInAcid();
  await run(gm.token("Ogre").combatant.update({ initiative: 9 }));
  await turns(2, gm);
  expect(gm.cards().join()).toMatch(/Round 1 ended before a turn that was due: Ogre/);
  await run(gm.combat.update({ round: 1, turn: 0 }, { direction: 1 }));
  await turns(3, gm);
  expect([gm.combat.round, ...stress(gm)]).toEqual([2, 1, 1, 1]);
});

it("Pause Automation stops world time, rounds and Pass a Round", async () => {
  const table = await openParty();
  const { gm, run, place, fight, turns } = table;
  await place(CLOUD, [[5, 5]]);
  await pause(table, true);
  await run(gm.game.time.advance(3600));
  expect((await run(gm.api.passRound(gm.scene))).refused).toMatch(/paused/);
  await fight("Knight");
  await turns(3, gm);
  await pause(table, false);
  expect(secondsLeft(gm)).toEqual([60]);
});

it("Pause Automation stops a question's time-out", async () => {
  const table = await openParty({ settings: { "living-terrain.question-timeout": 10 } });
  const { gm, ana, run, place, world } = table;
  await run(gm.api.set(gm.token("Knight"), { values: { "forge:poise": 10 } }));
  await place("forge:burning", [[1, 0]], { permanent: true });
  await ana.move("Knight", [2, 0]);
  await pause(table, true);
  await world.advance(60_000);
  expect(gm.api.questions()).toHaveLength(1);
  await pause(table, false);
  await world.advance(11_000);
  expect(gm.api.questions()).toEqual([]);
});
