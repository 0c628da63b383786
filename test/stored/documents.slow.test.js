import { describe, expect, it } from "vitest";
import { openWorld, spaces } from "../world.js";
import { ALL_RULES, flagsOf, marked, MODULE, noticesOf, openOdd, playOn, reload } from "./table.js";

/** Flags that no document of any kind can be read with, and what the warning names. */
const UNREADABLE = [
  [{ version: 99 }, "format 99"],
  ...["99", "1", 0, -1, 1.5, null, {}].map((version) => [{ version }, '"version"']),
  ...[5, 0, "text", false, [1, 2]].map((flags) => [flags, `"${MODULE}"`]),
];
const remembering = (key, ...values) =>
  values.map((value) => [{ memory: { [key]: JSON.stringify(value) } }, `memory.${key}`]);
const inState = (...states) => states.map((state) => [{ version: 1, status: "forge:burning", state }, '"state']);

describe("flags that an owner can write are kept and reported once, and play goes on,", () => {
  it.each([
    ...UNREADABLE,
    ...[[1, 2], null, 5, { "forge:poise": "3" }].map((values) => [{ values }, '"values']),
    ...[{}, "forge:undead", [5]].map((traits) => [{ traits }, '"traits']),
    ...[[], { "forge:toll": null }, { "forge:toll": { answer: 5 } }].map((standing) => [{ standing }, '"standing']),
  ])("with %j on an actor", async (flags, named) => {
    const table = await openOdd({ actorData: marked(flags) });
    await playOn(table);
    expect(flagsOf(table.gm.token("Odd").actor)).toEqual(flags);
    expect(noticesOf(table)).toEqual([expect.stringMatching(new RegExp(`^Odd.*${named}`))]);
  });

  it.each([
    ...UNREADABLE,
    ...[["{}"], null, { journey: {} }, { journey: "{" }].map((memory) => [{ memory }, '"memory']),
    ...remembering("journey", 5, { id: "a" }, { id: "a", kept: {}, stoppedAt: { x: "far" } }),
    ...remembering("forge:entered", null, { round: "a", terrains: 5 }),
    ...remembering("l5r:arrivals", 5, { a: null }, { a: { order: 1, from: [{ type: "polygon" }] } }),
    ...remembering("l5r:defiled", {}),
    ...remembering("realms:command", { turn: null, spent: "all", hindered: true }),
    ...remembering("exalted:outset", "here", { x: 0, y: 0, charged: 5 }),
    ...remembering("exalted:runs", { a: "2" }),
    ...remembering("exalted:clash", { against: "a", defense: "high", won: true }),
  ])("with %j on a token", async (flags, named) => {
    const table = await openOdd(marked(flags), { settings: ALL_RULES });
    await playOn(table);
    expect(flagsOf(table.gm.token("Odd"))).toEqual(flags);
    expect(noticesOf(table)).toEqual([expect.stringMatching(new RegExp(`^Odd.*${named}`))]);
  });

  it.each([
    ...UNREADABLE,
    [{ status: 5 }, '"status"'],
    ...inState("null", "5", '"x"', "[]", "{", {}, '{"count":"2"}', '{"held":{}}', '{"source":5}'),
  ])("with %j on an effect", async (flags, named) => {
    const table = await openOdd({ actorData: { effects: [{ name: "Strange", ...marked(flags) }] } });
    await reload(table);
    await playOn(table);
    expect(flagsOf(table.gm.token("Odd").actor.effects.getName("Strange"))).toEqual(flags);
    expect(table.gm.sheet("Odd").stress).toBeGreaterThan(0);
    expect(noticesOf(table)).toEqual([expect.stringMatching(new RegExp(`^Strange.*${named}`))]);
  });

  it("from when they are damaged in mid-play until they are mended", async () => {
    const table = await openOdd();
    const setMemory = (text) => table.run(table.ana.token("Odd").update(marked({ memory: { "forge:entered": text } })));
    await table.place("forge:corrosive", [[1, 0]]);
    await table.ana.move("Odd", [0, 2]);
    await setMemory("5");
    await table.ana.move("Odd", [1, 0]);
    await table.ana.move("Odd", [0, 0]);
    await setMemory('{"round":"a","terrains":[]}');
    expect(table.gm.sheet("Odd").stress).toBe(0);
    await table.ana.move("Odd", [1, 0]);
    expect([table.gm.sheet("Odd").stress, table.gm.notices.length]).toEqual([1, 1]);
  });
});

it.each([5, [1], { version: 99 }, { repositioning: {}, scene: {}, group: 5, status: 5, state: "null" }])(
  "%j is left alone on an item, a combatant, a user and a chat message, where the rules keep nothing of a player's",
  async (flags) => {
    const table = await openOdd({ actorData: { items: [{ name: "Ring", type: "base", ...marked(flags) }] } });
    const { ana, run } = table;
    const message = await run(ana.globals.ChatMessage.create({ content: "Hello", ...marked(flags) }));
    await run(ana.game.user.update(marked(flags)));
    await playOn(table);
    const combatant = ana.combat.combatants.contents[0];
    await run(combatant.update(marked(flags)));
    await run(table.gm.combat.nextRound());
    const documents = [ana.token("Odd").actor.items.getName("Ring"), combatant, ana.game.user, message];
    expect(documents.map(flagsOf)).toEqual(Array(4).fill(flags));
  },
);

it("keeps the values, traits and memory of rulesets that it does not have", async () => {
  const [values, traits, memory] = [{ "atlantis:air": 3 }, ["atlantis:gills"], { "atlantis:tide": "[1]" }];
  const table = await openOdd({ ...marked({ memory }), actorData: marked({ values, traits }) });
  await playOn(table);
  const token = table.gm.token("Odd");
  await table.run(table.gm.api.set(token, { traits: { "forge:undead": true } }));
  expect(flagsOf(token)).toMatchObject({ memory });
  expect(flagsOf(token.actor)).toMatchObject({ values, traits: [...traits, "forge:undead"] });
});

it("reports an unknown status once, however many bear it, and keeps it", async () => {
  const flags = { version: 1, status: "atlantis:kelped", state: "{}" };
  const actorData = { effects: [{ name: "Kelped", ...marked(flags) }] };
  const table = await openOdd({ actorData });
  await table.addToken("Other", [5, 5], { actorData });
  await playOn(table);
  expect(flagsOf(table.gm.token("Odd").actor.effects.getName("Kelped"))).toEqual(flags);
  expect(noticesOf(table)).toEqual([expect.stringContaining('Odd has the status "atlantis:kelped"')]);
});

describe.each([
  [13, 99, "format 99"],
  [14, "99", '"version"'],
])("on V%i, the mark of version %j", (core, version, named) => {
  const stamp = (table, document) => table.run(document.update(marked({ version })));

  it("keeps a light, while the fire burns and after it has gone", async () => {
    const table = await openWorld({ core });
    await table.place("forge:burning", [[1, 1]], { permanent: true });
    await stamp(table, table.gm.scene.lights.contents[0]);
    const lights = () => table.gm.scene.lights.map((light) => light.toObject());
    const before = lights();
    await reload(table);
    expect(lights()).toEqual(before);
    await table.run(table.gm.api.erase(table.gm.scene, spaces([1, 1])));
    expect(lights()).toEqual(before);
    expect(noticesOf(table)).toEqual([expect.stringMatching(new RegExp(`light.*Field.*${named}`))]);
  });

  it.each([
    ["a Region", (region) => region],
    ["a Limits behaviour", ({ behaviors }) => behaviors.find(({ type }) => type === "limits.limitRange")],
  ])("keeps %s when its terrain is erased", async (_, find) => {
    const modules = [{ id: "limits", documentTypes: { RegionBehavior: { limitRange: {} } } }];
    const table = await openWorld({ core, modules });
    await table.place("forge:obscuring-cloud", [[1, 1]]);
    const found = () => find(table.gm.scene.regions.contents[0]);
    await stamp(table, found());
    await reload(table);
    await table.run(table.gm.api.erase(table.gm.scene, spaces([1, 1])));
    expect([table.gm.api.terrain(table.gm.scene), flagsOf(found()).version]).toEqual([[], version]);
    expect(noticesOf(table)).toEqual([expect.stringMatching(new RegExp(`Obscuring.*${named}`))]);
  });
});
