import { describe, expect, it } from "vitest";
import { spaces } from "../world.js";
import { openRokugan } from "./table.js";

const ANA = [[0, 0]];
const armour = (name, physical, equipped) => ({ name, type: "armor", system: { equipped, armor: { physical } } });
const fatigue = (table, name) => table.gm.token(name).actor.system.fatigue.value;
const start = async (table, seat, name, options) => (await table.pick(seat, name, options)).roll();

describe.each([13, 14])("dangerous terrain on core %i", (core) => {
  it("adds the kept strife, less the best equipped armour, once however often the roll is posted", async () => {
    const table = await openRokugan({ core, gms: ["second"] });
    await table.give("Ana", armour("Robes", 0, true), armour("Coat", 1, true), armour("Plate", 5, false));
    await table.place("l5r:dangerous", ANA);
    const first = await start(table, table.pat, "Ana");
    expect(fatigue(table, "Ana")).toBe(0);
    const finished = await table.run(first.keep({ strife: 3 }));
    expect(fatigue(table, "Ana")).toBe(2);

    const strifeTaken = await table.run(finished.step({ strifeApplied: 3 }));
    const stepUndone = await table.run(strifeTaken.step({ rnkEnded: false }));
    await table.run(stepUndone.keep({ strife: 3 }));
    // A second window that still holds the unfinished roll.
    await table.run(first.keep({ strife: 3 }));
    expect(fatigue(table, "Ana")).toBe(2);
    expect(table.gm.cards().filter((card) => card.includes("Dangerous, 3 strife kept"))).toHaveLength(1);

    await table.run((await start(table, table.pat, "Ana")).keep({ strife: 2 }));
    expect(fatigue(table, "Ana")).toBe(3);
  });

  it("hurts only the unlinked token that rolled", async () => {
    const table = await openRokugan({ core });
    const actor = table.gm.game.actors.getName("Bo");
    await table.addToken("Twin", [4, 0], { actor, actorLink: false });
    await table.place("l5r:dangerous", [
      [3, 0],
      [4, 0],
    ]);
    await table.run((await start(table, table.gm, "Twin")).keep({ strife: 2 }));
    expect([fatigue(table, "Twin"), fatigue(table, "Bo")]).toEqual([2, 0]);
  });
});

describe("dangerous terrain", () => {
  it("does not hurt for a roll that was finished outside and is posted again inside, after a reload", async () => {
    const table = await openRokugan();
    await table.place("l5r:dangerous", [[1, 0]]);
    const finished = await table.run((await start(table, table.pat, "Ana")).keep({ strife: 2 }));
    await table.pat.move("Ana", [1, 0]);
    table.gm.client.close();
    table.gm = await table.join("gm");
    await table.run(finished.step({ strifeApplied: 2 }));
    expect(fatigue(table, "Ana")).toBe(0);
  });

  it("is undone from its card, and does not come back with the roll", async () => {
    const table = await openRokugan();
    await table.place("l5r:dangerous", ANA);
    const finished = await table.run((await start(table, table.pat, "Ana")).keep({ strife: 2 }));
    const { api, scene } = table.gm;
    await table.run(api.undo(scene, api.history(scene).at(-1).id));
    await table.run(finished.step({ strifeApplied: 1 }));
    expect(fatigue(table, "Ana")).toBe(0);
  });

  it("deals no more for a check against its own critical strike", async () => {
    const table = await openRokugan();
    await table.place("l5r:dangerous", ANA);
    const dialog = await table.pick(table.pat, "Ana");
    await dialog.click("[data-fact=resist]");
    await dialog.click("[data-fact=critical]");
    await table.run((await dialog.roll()).keep({ strife: 2 }));
    expect(fatigue(table, "Ana")).toBe(0);
  });

  it("ignores a roll that a player posts for a token that is not theirs", async () => {
    const table = await openRokugan();
    await table.place("l5r:dangerous", [[3, 0]]);
    await table.run((await start(table, table.pat, "Bo")).keep({ strife: 2 }));
    expect(fatigue(table, "Bo")).toBe(0);
  });

  it("gives a leader's strife to the cohort that a token is tied to, whole", async () => {
    const table = await openRokugan();
    await table.setSystem("initiative-encounter", "mass_battle");
    await table.give("Ana", armour("Coat", 2, true));
    const readiness = { battle_readiness: { casualties_strength: { value: 1 } } };
    const system = { ...readiness, leader_actor_id: table.gm.token("Ana").actorId };
    const items = [
      { name: "Bows", type: "army_cohort", system: { battle_readiness: { casualties_strength: { value: 9 } } } },
      { name: "Spears", type: "army_cohort", system },
    ];
    const archers = await table.addToken("Archers", [7, 7], { actorData: { type: "army", system: readiness, items } });
    const bows = archers.actor.items.getName("Bows");
    await table.run(archers.setFlag("living-terrain", "cohort", bows.uuid));
    const banner = await table.addToken("Banner", [5, 5], { actor: archers.actor });
    const cohort = banner.actor.items.getName("Spears");
    await table.run(banner.setFlag("living-terrain", "cohort", cohort.uuid));
    await table.place("l5r:dangerous", [[5, 5]]);
    await table.run((await start(table, table.pat, "Ana", { skillId: "command" })).keep({ strife: 3 }));
    const casualties = ({ system }) => system.battle_readiness.casualties_strength.value;
    expect([casualties(cohort), casualties(bows), casualties(banner.actor), fatigue(table, "Ana")]).toEqual([
      4, 9, 1, 0,
    ]);
  });

  it.each([
    [false, 7],
    [true, 0],
  ])("lets a player's token stand for a cohort only if they lead it (%s)", async (leads, casualties) => {
    const { gm, pat, addToken, run } = await openRokugan();
    const system = {
      battle_readiness: { casualties_strength: { value: 7 } },
      leader_actor_id: leads ? gm.token("Ana").actorId : null,
    };
    const items = [{ name: "Spears", type: "army_cohort", system }];
    const [cohort] = (await addToken("Lion", [7, 7], { actorData: { type: "army", items } })).actor.items;
    await run(pat.token("Ana").setFlag("living-terrain", "cohort", cohort.uuid));
    await run(pat.api.set(pat.token("Ana"), { values: { "l5r:attrition": 0 } }));
    expect(cohort.system.battle_readiness.casualties_strength.value).toBe(casualties);
    expect(gm.notices.join().includes("does not stand for")).toBe(!leads);
  });
});

describe.each([13, 14])("the end of a scene on core %i", (core) => {
  async function endDefiledScene(options) {
    const table = await openRokugan({ core, ...options });
    await table.addCharacter("Cy", [2, 0], { type: "npc" });
    await table.place(
      "l5r:defiled",
      [0, 2, 3].map((column) => [column, 0]),
    );
    await table.run(table.gm.api.endScene(table.gm.scene));
    return table;
  }
  const rollers = (table, seat) => table.dialogs(seat).map(({ picker }) => picker._actor.name);
  const conditions = (table, name) => [...table.gm.token(name).actor.statuses];

  it("opens each check for its owner, and a failure gives the system's own Afflicted", async () => {
    const table = await endDefiledScene({ gms: ["second"] });
    const gm = table.dialogs(table.gm).length ? table.gm : table.second;
    expect(rollers(table, table.pat)).toEqual(["Ana"]);
    expect([...rollers(table, table.gm), ...rollers(table, table.second)]).toEqual(["Bo"]);
    const [dialog] = table.dialogs(table.pat);
    expect(dialog.picker.skills).toEqual(["fitness", "meditation"]);
    expect([dialog.ticked, dialog.tn]).toEqual([["resist", "defilement"], 2]);

    await table.run((await dialog.roll()).keep({ successes: 1 }));
    await table.run((await table.dialogs(gm)[0].roll()).keep({ successes: 2 }));
    expect(rollers(table, gm)).toEqual(["Cy"]);
    await table.run((await table.dialogs(gm)[0].roll()).keep({ successes: 0 }));
    expect(["Ana", "Bo", "Cy"].map((name) => conditions(table, name))).toEqual([["afflicted"], [], ["afflicted"]]);
    expect(table.gm.token("Ana").actor.effects.contents[0].system.id).toBe("a-journal-entry");
    expect(Object.values(table.gm.globals.CONFIG.statusEffects).map(({ id }) => id)).toEqual(["afflicted"]);

    const { api, scene } = table.gm;
    await table.run(api.undo(scene, api.history(scene).at(-1).id));
    expect(conditions(table, "Ana")).toEqual([]);
  });

  it("waits for the dice past the time-out, and shuts the picker when a GM answers by hand", async () => {
    const table = await endDefiledScene();
    await table.world.advance(120_000);
    expect(table.gm.api.questions()).toHaveLength(3);
    await table.gm.answer("fail");
    expect([rollers(table, table.pat), conditions(table, "Ana")]).toEqual([[], ["afflicted"]]);
  });

  it("takes a later roll as the check only when the roller says so", async () => {
    const table = await endDefiledScene();
    await table.run(table.dialogs(table.pat)[0].picker.close());
    await table.run((await start(table, table.pat, "Ana")).keep({ successes: 0 }));
    expect(conditions(table, "Ana")).toEqual([]);
    const dialog = await table.pick(table.pat, "Ana", { skillId: "meditation" });
    await dialog.click("[data-fact=defilement]");
    await table.run((await dialog.roll()).keep({ successes: 0 }));
    expect(conditions(table, "Ana")).toEqual(["afflicted"]);
  });

  it("does not ask one whom the system's condition already afflicts", async () => {
    const table = await openRokugan({ core });
    await table.place("l5r:defiled", ANA);
    await table.run(table.gm.token("Ana").actor.toggleStatusEffect("afflicted"));
    await table.run(table.gm.api.endScene(table.gm.scene));
    expect([...table.gm.api.questions()]).toEqual([]);
  });
});

it("takes range 2 for obscured sight from the system's tactical grid, in the scene's units", async () => {
  const table = await openRokugan({ scene: { grid: { distance: 2 } } });
  const { api, scene } = table.gm;
  await table.run(api.place(scene, "l5r:obscuring", spaces([1, 0], [2, 0], [3, 0])));
  const sees = () => api.sees(table.gm.token("Ana"), table.gm.token("Bo"));
  const bands = (...starts) => ({ enabled: true, ranges: { ...starts.map((start) => ({ start })) } });
  expect(sees()).toBe(false);
  await table.setSystem("tactical-grid-settings-world", bands(0, 2, 4, 8, 12, 20, 30));
  expect(sees()).toBe(true);
  await table.setSystem("tactical-grid-settings-world", bands(0, 2, 4, 6, 12, 20, 30));
  expect(sees()).toBe(false);
});
