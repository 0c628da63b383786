import { describe, expect, it } from "vitest";
import { spaces } from "../world.js";
import { openWith, recipe } from "./table.js";

const whole = (id) => (id.includes(":") ? id : `elemental:${id}`);
const row = (...columns) => columns.map((column) => [column, 2]);

async function open({ recipes = [], ...options } = {}) {
  const table = await openWith(recipes, { rulesets: ["elemental", "forge"], ...options });
  const { gm, run } = table;
  return Object.assign(table, {
    lay: (id, columns, given) => table.place(whole(id), row(...columns), given),
    /** Lays terrain that asks a question, and waits until it is asked. */
    begin(id, columns, given) {
      void gm.api.place(gm.scene, whole(id), spaces(...row(...columns)), given);
      return table.world.settle();
    },
    cast: (tag, ...columns) => run(gm.api.skill(gm.scene, whole(tag), spaces(...row(...columns)))),
    wait: (seconds) => run(gm.game.time.advance(seconds)),
    pass: () => run(gm.api.passRound(gm.scene)),
    undo: () => run(gm.api.undo(gm.scene, gm.api.history(gm.scene).findLast(({ undone }) => !undone).id)),
    /** Each terrain's columns, as this seat knows them. */
    map({ api, scene } = gm) {
      const columns = {};
      for (const placed of api.terrain(scene))
        (columns[placed.terrain.split(":")[1]] ??= []).push(...placed.spaces.map(({ j }) => j));
      return Object.fromEntries(Object.entries(columns).map(([id, all]) => [id, all.sort().join("")]));
    },
  });
}

describe.each([13, 14])("on V%i", (core) => {
  it("timed terrain covers the ground: both act, the dearest is paid, and the ground is as it was", async () => {
    const t = await open({ core });
    await t.lay("mud", [1, 2, 3]);
    await t.lay("spikes", [1, 2], { rounds: 1 });
    await t.addToken("Scout", [0, 2]);
    await t.gm.move("Scout", [1, 2]);
    expect(t.gm.sheet("Scout").terrain).toEqual(["mud", "spikes"]);
    expect(t.gm.token("Scout").movement.passed.cost).toBe(2 * t.gm.scene.grid.distance);
    await t.wait(6);
    expect(t.map()).toEqual({ mud: "123" });
  });

  it("frozen water does not act, and is the same water again when the ice melts or its time is up", async () => {
    const t = await open({ core });
    await t.lay("water", [1, 2]);
    await t.lay("deep-water", [3, 4]);
    await t.cast("ice", 2, 3, 4);
    expect(t.map()).toEqual({ water: "1", ice: "234" });
    await t.cast("fire", 3);
    expect(t.map()).toEqual({ water: "1", ice: "24", "deep-water": "3" });
    await t.undo();
    await t.wait(54);
    expect(t.map()).toEqual({ water: "1", ice: "234" });
    await t.wait(6);
    expect(t.map()).toEqual({ water: "12", "deep-water": "34" });
  });

  it("terrain ends with its source, or with what holds its source, and Undo brings it back", async () => {
    const t = await open({ core });
    const { actor } = t.gm.token("Knight");
    const [focus, other] = await t.run(actor.createEmbeddedDocuments("ActiveEffect", [{ name: "A" }, { name: "B" }]));
    await t.lay("mud", [1, 2]);
    await t.lay("spikes", [1], { source: focus.uuid });
    await t.lay("forge:wet", [2], { source: other.uuid, delay: 2 });
    await t.run(focus.delete());
    expect(t.map()).toEqual({ mud: "12", wet: "2" });
    await t.undo();
    await t.wait(6);
    expect(t.map()).toEqual({ mud: "12", spikes: "1", wet: "2" });
    await t.run(actor.delete());
    expect(t.map()).toEqual({ mud: "12" });
    await expect(t.lay("web", [1], { source: focus.uuid })).rejects.toThrow("not the UUID");
  });
});

it.each([
  ["hexes", 2],
  ["no grid", 0],
])("on %s a pond is whole again after ice, fire, lightning and a web", async (_name, type) => {
  const t = await open({ scene: { grid: { type, size: 100 } } });
  const { api, scene } = t.gm;
  const disc = (x, radius) => ({ shapes: [{ type: "circle", x, y: 600, radius }] });
  await t.run(api.place(scene, "elemental:water", disc(600, 300)));
  const before = api.terrain(scene);
  await t.run(api.place(scene, "elemental:web", disc(400, 150), { rounds: 5 }));
  for (const [tag, x] of [
    ["ice", 700],
    ["fire", 550],
    ["lightning", 400],
    ["fire", 500],
  ])
    await t.run(api.skill(scene, whole(tag), disc(x, 170)));
  expect(Object.keys(t.map())).toEqual(expect.arrayContaining(["ice", "charged-water", "fog"]));
  await t.wait(60);
  expect(api.terrain(scene)).toEqual(before);
});

it("a source that was deleted while automation was paused ends its terrain afterwards", async () => {
  const t = await open();
  const token = t.gm.token("Knight");
  await t.lay("web", [1], { source: token.uuid });
  await t.run(t.gm.game.settings.set("living-terrain", "paused", true));
  await t.run(token.delete());
  expect(t.map()).toEqual({ web: "1" });
  await t.run(t.gm.game.settings.set("living-terrain", "paused", false));
  expect(t.map()).toEqual({});
});

it("terrain that was switched off when its source went ends when it is switched on", async () => {
  const t = await open();
  const token = t.gm.token("Knight");
  await t.lay("web", [1], { source: token.uuid });
  const [behaviour] = t.gm.scene.regions.contents[0].behaviors;
  await t.run(behaviour.update({ disabled: true }));
  await t.run(token.delete());
  await t.run(behaviour.update({ disabled: false }));
  expect(t.map()).toEqual({});
});

it("only lasting terrain replaces: a bridge and secret terrain cut nothing", async () => {
  const t = await open();
  await t.lay("water", [1, 2, 3, 4]);
  await t.lay("bridge", [1]);
  await t.lay("spikes", [2], { secret: true });
  await t.lay("acid", [2], { secret: true });
  await t.cast("ice", 4);
  await t.lay("mud", [3, 4]);
  await t.wait(60);
  expect(t.map()).toEqual({ water: "12", bridge: "1", spikes: "2", acid: "2", mud: "34" });
});

it("lightning charges all connected water for a round, and no run of spells dries a river", async () => {
  const t = await open();
  await t.lay("water", [1, 2, 6]);
  await t.lay("current", [3, 4]);
  await t.cast("lightning", 1);
  expect(t.map()).toEqual({ "charged-water": "1234", water: "6" });
  await t.cast("ice", 2);
  await t.wait(6);
  expect(t.map()).toEqual({ water: "16", ice: "2", current: "34" });
  for (const tag of ["fire", "lightning", "lightning", "fire", "ice", "fire", "fire", "ice"])
    await t.cast(tag, 1, 2, 3, 6);
  await t.wait(60);
  expect(t.map()).toEqual({ water: "126", current: "34" });
});

it.each([
  ["fire", "oil", { fire: "123" }, { fire: "1" }],
  ["water", "fire", { water: "1", fog: "1", fire: "23" }, { water: "1", fire: "23" }],
  ["fire", "water", { water: "123", fog: "1" }, { water: "123" }],
  ["lava", "water", { water: "123", rubble: "1", fog: "1" }, { water: "123", rubble: "1" }],
])("%s that is laid on %s reacts with it, and is undone whole", async (laid, lying, atOnce, afterwards) => {
  const t = await open();
  await t.lay(lying, [1, 2, 3]);
  await t.lay(laid, [1]);
  expect(t.map()).toEqual(atOnce);
  await t.undo();
  expect(t.map()).toEqual({ [lying]: "123" });
  await t.lay(laid, [1]);
  await t.wait(60);
  expect(t.map()).toEqual(afterwards);
});

it("a web that is laid on fire burns", async () => {
  const t = await open();
  await t.lay("fire", [1]);
  await t.lay("web", [1, 2]);
  expect(t.map()).toEqual({ fire: "1", web: "2" });
});

it("one who stands in oil that fire is laid on burns once", async () => {
  const t = await open();
  await t.lay("oil", [1, 2]);
  await t.addToken("Scout", [1, 2]);
  await t.begin("fire", [1], { rounds: 1 });
  await t.gm.answer("pass");
  expect(t.gm.api.questions()).toEqual([]);
});

it("secret terrain that is revealed leaves the ground under it acting", async () => {
  const t = await open({ players: ["ana"] });
  await t.lay("mud", [1, 2]);
  await t.lay("acid", [1], { secret: true });
  await t.addToken("Scout", [0, 2], { owner: "ana" });
  await t.ana.move("Scout", [1, 2]);
  expect(t.map(t.ana)).toEqual({ mud: "12", acid: "1" });
});

it("Forge's timed terrain still replaces, and what drifts over it asks nothing", async () => {
  const t = await open();
  await t.lay("forge:wet", [1, 2]);
  await t.lay("forge:burning", [1], { drift: 1, bearing: 90, permanent: true });
  await t.pass();
  expect(t.map()).toEqual({ wet: "12", burning: "2" });
  void t.gm.api.place(t.gm.scene, "forge:blessed", spaces([1, 2]));
  await t.world.settle();
  await t.gm.answer("replace");
  expect(t.map()).toEqual({ wet: "2", burning: "2", blessed: "1" });
});

it("what comes of timed terrain goes too, and burning fuel leaves the ground under it", async () => {
  const t = await open();
  await t.lay("mud", [1, 2]);
  await t.lay("ice", [1], { rounds: 3 });
  await t.lay("web", [2], { rounds: 3 });
  await t.cast("fire", 1, 2);
  expect(t.map()).toEqual({ mud: "12", water: "1", fire: "2" });
  await t.wait(18);
  expect(t.map()).toEqual({ mud: "12" });
});

it("terrains that turn each other into each other come to rest", async () => {
  const feeds = (id, terrain) =>
    recipe(id, { lasts: 1, element: "fire", reactions: { fire: { leaves: [{ terrain }], stays: true } } });
  const t = await open({ recipes: [feeds("a", "b"), feeds("b", "c"), feeds("c", "a")] });
  await t.lay("custom:a", [1]);
  await t.lay("custom:b", [1]);
  await t.wait(6);
  expect(t.map()).toEqual({});
});

it("terrain that appears under a creature is entered, and a GM's own drawing only in combat", async () => {
  const t = await open();
  await t.addToken("Scout", [1, 2]);
  const draw = () => {
    const behaviors = [{ type: "living-terrain.terrain", system: { terrain: "elemental:oil", options: {} } }];
    const shapes = [{ type: "rectangle", x: 100, y: 200, width: 100, height: 100 }];
    return t.run(t.gm.scene.createEmbeddedDocuments("Region", [{ name: "Oil", shapes, behaviors }]));
  };
  const asked = async () => {
    await t.world.settle();
    const { length } = t.gm.api.questions();
    if (length) await t.gm.answer("pass");
    return length;
  };
  await draw();
  expect(await asked()).toBe(0);
  await t.begin("web", [1], { rounds: 5 });
  expect(await asked()).toBe(1);
  await t.fight("Knight", "Scout");
  await draw();
  expect(await asked()).toBe(1);
  await draw();
  expect(await asked()).toBe(0);
});

it("delayed terrain does nothing and is for GMs alone, until its rounds have ended", async () => {
  const t = await open({ players: ["ana"] });
  await t.lay("oil", [1, 2]);
  await t.lay("fire", [1], { delay: 2, rounds: 1 });
  await t.cast("water", 1);
  await t.pass();
  expect([t.map(), t.map(t.ana)]).toEqual([{ oil: "12", fire: "1" }, { oil: "12" }]);
  await t.pass();
  expect(t.map(t.ana).oil).toBeUndefined();
  await t.undo();
  expect(t.map(t.ana)).toEqual({ oil: "12" });
  await t.run(t.gm.api.erase(t.gm.scene, spaces([1, 2])));
  expect(t.map()).toEqual({ oil: "2" });
});

it("delayed terrain has all of its time in a combat", async () => {
  const t = await open();
  const combat = await t.fight("Knight");
  await t.lay("web", [1], { delay: 1, rounds: 1 });
  await t.run(combat.nextRound());
  expect(t.gm.api.terrain(t.gm.scene)).toMatchObject([{ secondsLeft: 6 }]);
  await t.run(combat.nextRound());
  expect(t.map()).toEqual({});
});

it.each(["acid", "mud", "forge:corrosive"])("%s with once goes when it has acted on a creature", async (id) => {
  const t = await open();
  await t.addToken("Scout", [3, 2], { disposition: -1 });
  await t.lay(id, [1, 2], { once: true });
  await t.lay(id, [3], { once: true, exempt: ["hostile"] });
  expect(Object.values(t.map())).toEqual(["123"]);
  await t.gm.move("Scout", [2, 2]);
  expect(Object.values(t.map())).toEqual(["3"]);
  await t.undo();
  expect(Object.values(t.map())).toEqual(["123"]);
});

it("an aura with once acts on only one of two creatures that it reaches together", async () => {
  const t = await open();
  await t.addToken("Scout", [4, 0]);
  await t.addToken("Squire", [4, 1]);
  const { api, scene } = t.gm;
  await t.run(api.place(scene, "elemental:web", { around: t.gm.token("Knight"), radius: 1 }, { once: true }));
  await t.gm.move("Knight", [3, 0]);
  await t.run(api.answer(api.questions()[0].id, "fail"));
  expect([t.map(), api.questions()]).toEqual([{}, []]);
});

it("a move that makes terrain before a question and adds to it afterwards is undone whole", async () => {
  const t = await open();
  const { api, scene } = t.gm;
  await t.addToken("Scout", [2, 2]);
  await t.lay("undergrowth", [4, 5, 6]);
  await t.run(api.place(scene, "elemental:fire", { around: t.gm.token("Scout"), radius: 1 }));
  const before = t.map();
  await t.gm.move("Scout", [5, 2]);
  await t.gm.answer("pass");
  expect(t.map().undergrowth).toBeUndefined();
  await t.undo();
  expect(t.map()).toEqual(before);
});

it("one who is shoved into a pit stays in it", async () => {
  const t = await open();
  await t.addToken("Scout", [0, 2]);
  await t.lay("pit", [1]);
  void t.gm.api.shove(t.gm.token("Scout"), 90, 3);
  await t.world.settle();
  await t.gm.answer("fail");
  expect(t.gm.token("Scout")._source.x).toBe(100);
});
