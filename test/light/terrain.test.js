import { describe, expect, it } from "vitest";
import { openWorld, spaces } from "../world.js";

const lights = ({ scene }) => scene.lights.map((light) => light.toObject());
const lightWrites = ({ world }) => world.server.log.filter(({ type }) => type === "AmbientLight");
const undoLast = ({ gm }) => gm.api.undo(gm.scene, gm.api.history(gm.scene).at(-1).id);

/** How many paces of light there are to spare at a point. */
const spare = ({ scene }, { x, y }) =>
  Math.max(
    ...scene.lights.map(
      (light) => light.config.dim / scene.grid.distance - Math.hypot(light.x - x, light.y - y) / scene.grid.size,
    ),
  );

describe.each([13, 14])("the light of terrain on V%i", (core) => {
  it("is dim, reaches one pace past the fire, and lies on its floor", async () => {
    const table = await openWorld({ core, scene: { grid: { distance: 5 } } });
    await table.place("forge:burning", [[3, 2]], { elevation: 2 });
    const levels = core >= 14 ? { levels: [table.gm.scene.initialLevel.id] } : {};
    expect(lights(table.gm)).toMatchObject([
      { x: 350, y: 250, elevation: 10, config: { dim: 7.5, bright: 0 }, ...levels },
    ]);
    expect(lightWrites(table)).toHaveLength(1);
  });

  it.each([
    ["expires", ({ gm }) => gm.api.passRound(gm.scene)],
    ["is doused", ({ gm }) => gm.api.skill(gm.scene, "forge:water", spaces([3, 2]))],
    ["is undone", undoLast],
    ["is deleted by hand", ({ gm }) => gm.scene.regions.contents[0].delete()],
    ["is disabled", ({ gm }) => gm.scene.regions.contents[0].behaviors.contents[0].update({ disabled: true })],
    ["loses its ruleset", ({ gm }) => gm.game.settings.set("living-terrain", "rulesets", ["l5r"])],
  ])("goes when the fire %s, and the GM's own lights stay", async (_, end) => {
    const table = await openWorld({ core });
    await table.place("forge:burning", [[3, 2]]);
    const { _id, ...copy } = lights(table.gm)[0];
    const [own] = await table.run(table.gm.scene.createEmbeddedDocuments("AmbientLight", [copy]));
    await table.run(end(table));
    expect(lights(table.gm).map(({ _id }) => _id)).toEqual([own.id]);
  });
});

describe("the light of terrain", () => {
  it("is not shed by secret terrain, or by terrain that does not burn", async () => {
    const table = await openWorld();
    await table.place("forge:burning", [[3, 2]], { secret: true });
    await table.place("forge:oily", [[8, 2]]);
    expect(lights(table.gm)).toEqual([]);
  });

  it("follows a Region that is moved by hand, even while automation is paused", async () => {
    const table = await openWorld();
    await table.place("forge:burning", [[3, 2]]);
    await table.run(table.gm.game.settings.set("living-terrain", "paused", true));
    const shapes = [{ type: "rectangle", x: 900, y: 900, width: 100, height: 100 }];
    await table.run(table.gm.scene.regions.contents[0].update({ shapes }));
    expect(lights(table.gm)).toMatchObject([{ x: 950, y: 950 }]);
  });

  it("is not written again by events that leave the fire as it is", async () => {
    const table = await openWorld();
    await table.addToken("Knight", [0, 0]);
    await table.place("forge:burning", [[3, 2]], { fuelled: true });
    await table.place("forge:wet", [[9, 9]]);
    await table.gm.move("Knight", [1, 0]);
    await table.run(table.gm.api.passRound(table.gm.scene));
    expect(lightWrites(table)).toHaveLength(1);
  });

  it("is cleared by the next writer if the last one left before it could", async () => {
    const table = await openWorld();
    await table.place("forge:burning", [[3, 2]]);
    table.world.server.intercept = (message) => JSON.stringify(message).includes("AmbientLight") && { fail: "gone" };
    await table.run(table.gm.scene.regions.contents[0].delete());
    table.gm.client.close({ pagehide: false });
    table.world.errors.length = 0;
    table.world.server.intercept = () => undefined;
    expect(lights(table.gm)).toHaveLength(1);
    const next = await table.join("gm");
    await table.world.advance(10_000);
    expect(lights(next)).toEqual([]);
  });

  it("leaves the dark between two distant fires", async () => {
    const table = await openWorld();
    await table.place("forge:burning", [
      [1, 1],
      [18, 1],
    ]);
    expect(lights(table.gm).map(({ x, config }) => [x, config.dim])).toEqual([
      [150, 1.5],
      [1850, 1.5],
    ]);
  });

  it.each([
    ["square", 1],
    ["hex", 2],
    ["gridless", 0],
  ])("covers 2,500 ragged spaces with at most 12 lights (%s)", async (_, type) => {
    const table = await openWorld({ scene: { width: 7000, height: 7000, grid: { type } } });
    const pairs = Array.from({ length: 50 }, (_, row) =>
      Array.from({ length: 50 }, (_, column) => [column + 1 + ((row * 7) % 11), row + 1]),
    ).flat();
    await table.place("forge:burning", pairs);
    const { grid } = table.gm.scene;
    const centre = ([j, i]) => (type ? grid.getCenterPoint({ i, j }) : { x: j * 100 + 50, y: i * 100 + 50 });
    expect(lights(table.gm).length).toBeLessThanOrEqual(12);
    expect(Math.min(...pairs.map((pair) => spare(table.gm, centre(pair))))).toBeGreaterThan(type ? 1.45 : 1);
    expect(lightWrites(table)).toHaveLength(1);
  });
});
