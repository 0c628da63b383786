import { describe, expect, it } from "vitest";
import { openWorld, SIZE } from "../world.js";

const GRIDS = { squares: 1, hexes: 2, "no grid": 0 };

/** An Elemental table with one player. Every save fails. */
async function open({ grid = 1, rulesets = ["elemental"], ...options } = {}) {
  const settings = { "living-terrain.rulesets": rulesets };
  const table = await openWorld({ players: ["ana"], settings, scene: { grid: { type: grid } }, ...options });
  const { gm, world } = table;
  const all = (terrain, seat = gm) => seat.api.terrain(seat.scene).filter((each) => each.terrain.endsWith(terrain));

  async function play(action) {
    const running = Promise.resolve(action);
    running.catch(() => undefined);
    await world.settle();
    while (gm.api.questions().length) await gm.answer("fail");
    return world.run(running);
  }

  return Object.assign(table, {
    all,
    play,
    cells: (terrain, seat) =>
      all(terrain, seat)
        .flatMap(({ spaces }) => spaces.map(({ i, j }) => `${j},${i}`))
        .sort(),
    /** The left, top, right and bottom of a terrain, in spaces. */
    box(terrain) {
      const points = all(terrain).flatMap(({ shapes }) => shapes.flatMap((shape) => shape.points));
      const [xs, ys] = [0, 1].map((axis) => points.filter((_, k) => k % 2 === axis).map((each) => each / SIZE));
      return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
    },
    lay: (terrain, where, given) => play(gm.api.place(gm.scene, terrain, where, given)),
    walk: (name, to, how) => play(gm.move(name, to, how)),
    round: () => play(gm.api.passRound(gm.scene)),
    undo: () => play(gm.api.undo(gm.scene, gm.api.history(gm.scene).findLast(({ undone }) => !undone).id)),
    wall: (...c) => play(gm.scene.createEmbeddedDocuments("Wall", [{ c: c.map((each) => each * SIZE) }])),
    switches: (given) => play(gm.api.setSwitches(gm.scene, given)),
  });
}

const centre = (column, row) => ({ x: (column + 0.5) * SIZE, y: (row + 0.5) * SIZE });
const disc = (column, row) => ({ shapes: [{ type: "circle", ...centre(column, row), radius: 0.6 * SIZE }] });

describe.each([13, 14])("V%i", (core) => {
  it("an aura follows its carrier, spares it, holds bystanders while on them, and goes with it", async () => {
    const t = await open({ core });
    const cleric = await t.addToken("Cleric", [2, 2]);
    await t.addToken("Orc", [8, 2]);
    await t.lay("elemental:poison-gas", { around: cleric, radius: 1 });
    await t.walk("Cleric", [7, 2]);
    expect([t.gm.sheet("Cleric").statuses, t.gm.sheet("Orc").statuses]).toEqual([[], ["poisoned"]]);
    expect([t.box("poison-gas"), t.cells("poison-gas", t.ana).length]).toEqual([[6, 1, 9, 4], 9]);
    await t.walk("Cleric", [2, 2]);
    expect(t.gm.sheet("Orc").statuses).toEqual([]);
    await t.walk("Cleric", [7, 2]);
    await t.walk("Cleric", [2, 8], { method: "config" });
    expect(t.gm.sheet("Orc").statuses).toEqual([]);
    await t.play(cleric.delete());
    expect(t.gm.scene.regions.size).toBe(0);
  });

  it("following a carrier is not logged, takes its Region along, and does not stand in the way of an undo", async () => {
    const t = await open({ core });
    await t.lay("elemental:fog", { around: await t.addToken("Cleric", [2, 2]), radius: 1 });
    await t.walk("Cleric", [7, 2]);
    expect(t.gm.api.history(t.gm.scene).map(({ type }) => type)).toEqual(["place"]);
    expect(Math.max(...t.gm.scene.regions.contents[0]._source.shapes[0].points)).toBe(9 * SIZE);
    expect([await t.undo(), t.gm.scene.regions.size]).toEqual([{ refused: false }, 0]);
  });

  it("a trail is laid where its token walks out, spares it, and is undone with the move", async () => {
    const t = await open({ core });
    await t.place("elemental:mud", [[3, 2]]);
    await t.lay("elemental:fire", { behind: await t.addToken("Imp", [2, 2]) }, { rounds: 1 });
    expect(t.cells("fire")).toEqual([]);
    await t.walk("Imp", [5, 2]);
    await t.walk("Imp", [4, 2]);
    expect([t.cells("fire"), t.cells("mud")]).toEqual([["2,2", "3,2", "4,2", "5,2"], ["3,2"]]);
    expect(t.gm.sheet("Imp").statuses).toEqual([]);
    await t.undo();
    expect([t.cells("fire"), t.gm.sheet("Imp").at]).toEqual([
      ["2,2", "3,2", "4,2"],
      [5, 2],
    ]);
    await t.play(t.gm.game.time.advance(60));
    await t.walk("Imp", [6, 2]);
    expect(t.cells("fire")).toEqual(["5,2"]);
    await t.play(t.gm.api.erase(t.gm.scene, disc(6, 2)));
    await t.walk("Imp", [8, 2]);
    expect(t.cells("fire")).toEqual(["5,2"]);
  });

  it("only a GM, or the owner of its source or carrier, relocates a placement, which keeps its clock", async () => {
    const t = await open({ core });
    const [druid, orc] = [await t.addToken("Druid", [1, 1], { owner: "ana" }), await t.addToken("Orc", [9, 9])];
    await t.lay("elemental:web", disc(3, 3), { source: druid.actor.uuid, rounds: 5 });
    await t.lay("elemental:spikes", disc(3, 5), { source: orc.actor.uuid });
    await t.lay("elemental:fog", { around: druid, radius: 0 });
    await t.round();
    const relocate = (terrain) => t.play(t.ana.api.relocate(t.ana.scene, t.all(terrain)[0].region, centre(9, 9)));
    await relocate("web");
    expect([t.cells("web"), t.all("web")[0].secondsLeft, t.gm.sheet("Orc").statuses]).toEqual([
      ["9,9"],
      24,
      ["restrained"],
    ]);
    await t.undo();
    expect([t.cells("web"), t.gm.sheet("Orc").statuses]).toEqual([["3,3"], []]);
    await expect(relocate("spikes")).rejects.toThrow(/owner of its source/);
    await relocate("fog");
    await t.walk("Druid", [1, 4]);
    expect(t.cells("fog")).toEqual(["9,9"]);
    await t.undo();
    expect(t.cells("fog")).toEqual(["1,4"]);
  });
});

it("the writer refuses a relocation that the player's own client would not have sent", async () => {
  const t = await open();
  await t.place("elemental:web", [[3, 3]]);
  Object.defineProperty(t.ana.game.user, "isGM", { value: true });
  await expect(t.play(t.ana.api.relocate(t.ana.scene, t.all("web")[0].region, centre(9, 9)))).rejects.toThrow(
    /owner of/,
  );
  expect(t.cells("web")).toEqual(["3,3"]);
});

it("terrain that only passes over a creature is entered too", async () => {
  const t = await open();
  await t.lay("elemental:fire", { around: await t.addToken("Imp", [2, 2]), radius: 1 });
  await t.addToken("Orc", [5, 3]);
  await t.addToken("Ogre", [5, 9]);
  await t.walk("Imp", [9, 2]);
  await t.place("elemental:fire", [[4, 9]], { drift: 3, bearing: 90 });
  await t.round();
  expect([t.gm.sheet("Orc").statuses, t.gm.sheet("Ogre").statuses]).toEqual([["burning"], ["burning"]]);
});

it("an aura that acts once is spent on the first creature that it passes over", async () => {
  const t = await open();
  await t.lay("elemental:fire", { around: await t.addToken("Imp", [2, 2]), radius: 1 }, { once: true });
  await t.addToken("Orc", [5, 3]);
  await t.walk("Imp", [9, 2]);
  expect([t.gm.sheet("Orc").statuses, t.all("fire")]).toEqual([["burning"], []]);
});

it("wind moves many lasting clouds in one write, and they cover the clouds that they reach", async () => {
  const t = await open();
  for (const row of [1, 3, 5, 7]) await t.place("elemental:fog", [[2, row]]);
  await t.place("elemental:darkness", [[4, 1]]);
  await t.switches({ "elemental:wind": "light" });
  t.world.server.log.length = 0;
  await t.round();
  expect(t.world.server.log.filter(({ type }) => type.startsWith("Region"))).toHaveLength(1);
  await t.round();
  expect([t.cells("fog")[0], t.cells("darkness")]).toEqual(["4,1", ["4,1"]]);
});

it("the aura of a hidden token is secret", async () => {
  const t = await open();
  const imp = await t.addToken("Imp", [2, 2], { hidden: true });
  await t.lay("elemental:fire", { around: imp, radius: 1 });
  expect([t.all("fire", t.ana), t.gm.scene.lights.size]).toEqual([[], 0]);
  await t.play(imp.update({ hidden: false }));
  expect([t.cells("fire", t.ana).length, t.gm.scene.lights.size > 0]).toEqual([9, true]);
});

it.each(Object.keys(GRIDS))("on %s, walls and the scene's edge stop auras, drift and growth", async (grid) => {
  const t = await open({ grid: GRIDS[grid] });
  await t.lay("elemental:darkness", { around: await t.addToken("Imp", [4, 16]), radius: 3 });
  expect(t.box("darkness")[2]).toBeGreaterThan(7.4);
  await t.wall(6.2, 0, 6.2, grid === "hexes" ? 21 : 20);
  await t.lay("elemental:fog", disc(2, 10), { drift: 2, bearing: 90 });
  await t.lay("elemental:smoke", disc(9, 10), { drift: 20, bearing: 90 });
  await t.lay("elemental:mud", disc(2, 2), { grow: 2 });
  const [{ length: regions }, before] = [t.all(""), t.box("fog")];
  await t.round();
  expect(t.box("fog")[0] - before[0]).toBeCloseTo(2, 1);
  await t.undo();
  expect(t.box("fog")).toEqual(before);
  for (let round = 0; round < 4; round++) await t.round();
  for (const terrain of ["darkness", "fog", "mud"]) expect(t.box(terrain)[2], terrain).toBeCloseTo(6, -0.3);
  expect(t.box("smoke")[2]).toBeCloseTo(20, -0.3);
  expect(Math.min(...t.box("mud"))).toBeGreaterThanOrEqual(-0.6);
  expect(t.box("mud")[3]).toBeGreaterThan(8.5);
  expect(t.all("")).toHaveLength(regions);
});

it("a cloud that drifts against a wall keeps its size, and Forge's terrain covers what it crosses unasked", async () => {
  const t = await open({ rulesets: ["forge"] });
  await t.wall(6, 0, 6, 3);
  await t.place("forge:tangled", [[5, 2]], { permanent: true });
  await t.place(
    "forge:goopy",
    [
      [2, 2],
      [3, 2],
      [3, 3],
    ],
    { drift: 5, bearing: 90, permanent: true },
  );
  await t.round();
  expect([t.cells("goopy"), t.cells("tangled")]).toEqual([["4,2", "5,2", "8,3"], ["5,2"]]);
});

it("a radius, drift or growth past its limit is refused at once", async () => {
  const t = await open();
  const around = await t.addToken("Imp", [2, 2]);
  const place = (where, given) => t.gm.api.place(t.gm.scene, "elemental:fog", where, given);
  await expect(place({ around, radius: 31 })).rejects.toThrow(/more than 30/);
  await expect(t.play(place(disc(2, 2), { drift: 21 }))).rejects.toThrow(/more than 20/);
  await expect(t.play(place(disc(2, 2), { grow: 11 }))).rejects.toThrow(/more than 10/);
});

it("light wind drifts clouds and strong wind clears them, but neither touches darkness or an aura", async () => {
  const t = await open();
  await t.place("elemental:smoke", [[2, 2]]);
  await t.place("elemental:darkness", [[2, 3]]);
  await t.lay("elemental:fog", { around: await t.addToken("Imp", [9, 9]), radius: 0 });
  await t.switches({ "elemental:wind": "light", "elemental:wind-bearing": 180 });
  const clouds = () => ["smoke", "darkness", "fog"].map((terrain) => t.cells(terrain));
  await t.round();
  expect(clouds()).toEqual([["2,3"], ["2,3"], ["9,9"]]);
  await t.switches({ "elemental:wind": "strong" });
  await t.round();
  expect(clouds()).toEqual([[], ["2,3"], ["9,9"]]);
});

it("fire spreads each round into the fuel that touches it, and not through a wall", async () => {
  const t = await open();
  await t.place("elemental:undergrowth", [
    [1, 2],
    [3, 3],
    [4, 3],
    [5, 3],
  ]);
  await t.wall(2, 0, 2, 9);
  await t.place("elemental:fire", [[2, 2]]);
  await t.round();
  expect(t.cells("fire")).toEqual(["2,2"]);
  await t.switches({ "elemental:fire-spreads": true });
  await t.round();
  expect(t.cells("undergrowth")).toEqual(["1,2", "4,3", "5,3"]);
  await t.round();
  expect(t.cells("undergrowth")).toEqual(["1,2", "5,3"]);
});
