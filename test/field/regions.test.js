import { describe, expect, it } from "vitest";
import { openWorld, SIZE, spaces } from "../world.js";

const box = (column, row, width = 1, height = 1) => [
  { type: "rectangle", x: column * SIZE, y: row * SIZE, width: width * SIZE, height: height * SIZE },
];

async function open(options) {
  const table = await openWorld({ scene: { grid: { distance: 5 } }, ...options });
  const { gm, run } = table;
  return Object.assign(table, {
    async draw(terrain, shapes, data) {
      const behaviors = [{ type: "living-terrain.terrain", system: { terrain, options: { permanent: true } } }];
      return (
        await run(gm.scene.createEmbeddedDocuments("Region", [{ name: "Drawn", shapes, behaviors, ...data }]))
      )[0];
    },
    /** Each terrain that acts, with its columns. */
    map: () =>
      gm.api
        .terrain(gm.scene)
        .map(({ terrain, spaces }) => `${terrain.split(":")[1]} ${spaces.map(({ j }) => j).join("")}`)
        .sort(),
    undo: () => run(gm.api.undo(gm.scene, gm.api.history(gm.scene).at(-1).id)),
  });
}

describe.each([13, 14])("heights, on V%i", (core) => {
  it.each([
    [-5, 5, 0],
    [-5, 0, 0],
    [-1, null, 0],
    [10, 20, 10],
    [-20, -10, -20],
  ])(
    "ground in a Region from %s to %s lies at %i, and reaches less than half a space up",
    async (bottom, top, floor) => {
      const { gm, draw, addToken } = await open({ core });
      await draw("forge:lava", box(2, 1), { elevation: { bottom, top } });
      const heights = [-1, 0, 2, 2.5];
      for (const height of heights) await addToken(`${height}`, [2, 1], { elevation: floor + height });
      expect(heights.map((height) => gm.sheet(`${height}`).terrain.length)).toEqual([0, 1, 1, 0]);
      expect(gm.api.terrain(gm.scene)[0].elevation).toBe(floor);
    },
  );

  it("a cloud whose top only touches the floor reaches those on it", async () => {
    const { gm, draw, addToken } = await open({ core });
    await draw("forge:toxic-cloud", box(2, 1), { elevation: { bottom: -5, top: 0 } });
    await addToken("Scout", [2, 1]);
    expect(gm.sheet("Scout").terrain).toEqual(["toxic-cloud"]);
  });

  it("placed terrain follows a change of its layer, there and back", async () => {
    const look = { colour: "#aa3333", pattern: "barbs" };
    const defined = (layer) => [{ version: 1, terrain: { id: "murk", name: "Murk", look, layer } }];
    const table = await open({ core, settings: { "living-terrain.custom-terrains": defined("ground") } });
    await table.place("custom:murk", [[2, 1]]);
    await table.addToken("Bat", [2, 1], { elevation: 10 });
    for (const layer of ["cloud", "ground"]) {
      await table.run(table.gm.game.settings.set("living-terrain", "custom-terrains", defined(layer)));
      expect(table.gm.sheet("Bat").terrain).toEqual(layer === "cloud" ? ["murk"] : []);
    }
  });
});

describe("a Region on several levels", () => {
  async function house() {
    const table = await open({ core: 14 });
    const { scene } = table.gm;
    const data = { name: "Attic", elevation: { bottom: 22, top: 40 } };
    const [attic] = await table.run(scene.createEmbeddedDocuments("Level", [data]));
    await table.addToken("Down", [2, 1]);
    await table.addToken("Up", [2, 1], { level: attic.id, elevation: 22 });
    const under = () => ["Down", "Up"].flatMap((name) => table.gm.sheet(name).terrain);
    return { ...table, attic, under, levels: [scene.initialLevel.id, attic.id] };
  }

  it.each([
    ["that names none", () => ({})],
    ["that names them", (levels) => ({ levels })],
    ["that was laid flat on one", (levels) => ({ levels, elevation: { bottom: 0, top: 0 } })],
  ])("%s lies on each one's floor, and so does what a reaction makes of it", async (_, data) => {
    const { gm, run, draw, levels, under } = await house();
    await draw("forge:oily", box(2, 1), data(levels));
    expect(under()).toEqual(["oily", "oily"]);
    await run(gm.api.skill(gm.scene, "forge:fire", spaces([2, 1])));
    expect(under()).toEqual(["burning", "burning"]);
    expect(gm.scene.lights.map(({ elevation }) => elevation).sort()).toEqual([0, 22]);
  });

  it("follows a level whose floor is moved", async () => {
    const { run, draw, attic, under } = await house();
    await draw("forge:oily", box(2, 1));
    await run(attic.update({ "elevation.bottom": 15 }));
    expect(under()).toEqual(["oily"]);
  });

  it("prices each step of a path by that step's level", async () => {
    const { gm, draw, attic, levels } = await house();
    const cost = () => {
      const at = (x, elevation, level) => ({ x: x * SIZE, y: SIZE, elevation, level, action: "walk" });
      const path = [at(2, 0, levels[0]), at(3, 0, levels[0]), at(3, 22, attic.id), at(6, 22, attic.id)];
      return gm.token("Down").object.measureMovementPath(path).cost;
    };
    const plain = cost();
    await draw("forge:tangled", box(4, 1), { levels: [levels[0]] });
    expect(cost()).toBe(plain);
    await draw("forge:tangled", box(5, 1), { levels: [attic.id] });
    expect(cost()).toBe(plain + 5);
  });
});

describe.each([13, 14])("a Region that is dragged onto other terrain, on V%i", (core) => {
  async function dragged(options) {
    const table = await open({ core, ...options });
    const oil = await table.draw("forge:oily", box(7, 1, 2));
    await table.run(table.gm.api.place(table.gm.scene, "forge:wet", { shapes: box(1, 1, 3) }, { permanent: true }));
    const drag = (column, width = 2) => table.run(oil.update({ shapes: box(column, 1, width) }));
    await drag(2);
    return { ...table, oil, drag };
  }

  it("covers it unasked, and leaves it whole when it is dragged on or deleted", async () => {
    const { gm, map, drag, run, oil } = await dragged();
    expect([map(), gm.api.questions()]).toEqual([["oily 23", "wet 1"], []]);
    await drag(0, 5);
    expect(map()).toEqual(["oily 01234"]);
    await drag(7);
    expect(map()).toEqual(["oily 78", "wet 123"]);
    await drag(2);
    await run(oil.delete());
    expect(map()).toEqual(["wet 123"]);
  });

  it("keeps the covered part through a reaction in either of the two", async () => {
    const { gm, map, drag, run } = await dragged();
    await run(gm.api.skill(gm.scene, "forge:ice", spaces([1, 1])));
    await drag(7);
    expect(map()).toEqual(["icy 1", "oily 78", "wet 23"]);
    await drag(2);
    await run(gm.api.skill(gm.scene, "forge:fire", spaces([2, 1])));
    expect(map()).toEqual(["burning 23", "icy 1"]);
    await run(gm.scene.regions.get(gm.api.terrain(gm.scene).find(({ options }) => options.fuelled).region).delete());
    expect(map()).toEqual(["icy 1", "wet 23"]);
  });

  it("is erased with what it covers, and both come back with Undo", async () => {
    const { gm, map, run, undo } = await dragged();
    await run(gm.api.erase(gm.scene, spaces([2, 1], [3, 1])));
    expect(map()).toEqual(["wet 1"]);
    await undo();
    expect(map()).toEqual(["oily 23", "wet 1"]);
  });

  it("lets what it uncovers take hold", async () => {
    const table = await open({ core, settings: { "living-terrain.rulesets": ["realms"] } });
    const { gm, run } = table;
    await table.place("realms:lava", [[1, 1]]);
    const newt = await table.addToken("Newt", [1, 1]);
    await run(gm.api.set(newt, { traits: { "realms:immune-lava": true } }));
    const cover = await table.draw("realms:structural", box(1, 1));
    expect(gm.sheet("Newt").statuses).toEqual([]);
    await run(cover.behaviors.contents[0].update({ "system.options": { permanent: false, rounds: 1 } }));
    await run(gm.game.time.advance(60));
    expect(gm.sheet("Newt").statuses).toEqual(["wading"]);
  });
});

it.each([{ size: 200 }, { size: 300 }, { type: 2, size: 200 }, { type: 4, size: 250 }])(
  "narrow terrain still acts after the grid is changed to %o, and is as it was when that is changed back",
  async (grid) => {
    const { gm, run, map } = await open();
    await run(gm.api.place(gm.scene, "forge:wet", { shapes: box(2, 0, 1, 6) }));
    await run(gm.api.place(gm.scene, "forge:oily", spaces([8, 8])));
    const before = map();
    await run(gm.scene.update({ grid }));
    expect(map().map((each) => each.split(" ")[0])).toEqual(["oily", "wet"]);
    await run(gm.scene.update({ grid: { type: 1, size: SIZE } }));
    expect(map()).toEqual(before);
  },
);
