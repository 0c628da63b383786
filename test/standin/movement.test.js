import { describe, expect, it } from "vitest";
import { alternatives } from "../../sandbox/foundry/unconfirmed.js";
import { listen, openTable } from "./table.js";

/** A system-like package whose behaviour subscribes to entering, and doubles the cost. */
const mud = (entered) => ({
  id: "bog",
  documentTypes: { RegionBehavior: { mud: {} } },
  install({ CONFIG, foundry }) {
    CONFIG.RegionBehavior.dataModels["bog.mud"] = class extends foundry.data.regionBehaviors.RegionBehaviorType {
      static events = { tokenEnter: ({ data }) => entered.push(data.token._source.x) };
      _getTerrainEffects() {
        return [{ name: "difficulty", difficulty: 2 }];
      }
    };
  },
});

describe.each([13, 14])("movement on V%i", (core) => {
  it.each([{}, ...alternatives()])(
    "pauses at a checkpoint until another client releases the key (%j)",
    async (unconfirmed) => {
      const { world, gm, ana, token, mine } = await openTable({ core, unconfirmed });
      const stretches = listen(gm, "moveToken");
      ana.hooks.once("moveToken", () => void mine.pauseMovement("toll"));
      let result = "pending";
      mine.move([{ x: 200, checkpoint: true }, { x: 500 }], { custom: 1 }).then((moved) => (result = moved));
      await world.settle();
      expect([token.x, token.movement.state, result]).toEqual([200, "paused", core === 13 ? true : "pending"]);
      expect(() => token.stopMovement()).toThrow(/Only the User/);
      token.resumeMovement(token.movement.id, "toll");
      await world.settle();
      expect([token.x, token.movement.state, result, world.errors]).toEqual([500, "completed", true, []]);
      const summary = ([, { chain, passed, pending }, { custom }]) => [chain.length, passed.cost, pending.cost, custom];
      expect(stretches.map(summary)).toEqual([
        [0, 2, 3, 1],
        [1, 3, 0, 1],
      ]);
    },
  );

  it("stops a paused move when its mover leaves", async () => {
    const { world, ana, token, mine } = await openTable({ core });
    ana.hooks.once("moveToken", () => void mine.pauseMovement("toll"));
    mine.move([{ x: 200, checkpoint: true }, { x: 500 }]);
    await world.settle();
    ana.close({ pagehide: false });
    await world.settle();
    expect([token.x, token.movement.state]).toEqual([200, "stopped"]);
  });

  it("stops before a closed door, and only where the scene is viewed", async () => {
    const { world, scene, token, seenBy } = await openTable({ core });
    const [door] = await scene.createEmbeddedDocuments("Wall", [{ c: [300, 0, 300, 100], door: 1 }]);
    await token.update({ x: 500 });
    expect(token.x).toBe(200);
    await world.run(seenBy(await world.join("gm", { canvas: false }), token).move({ x: 500 }));
    expect(token.x).toBe(500);
    await door.update({ ds: 1 });
    await token.move({ x: 0 });
    expect(token.x).toBe(0);
  });

  it("prices each space of a large token, and takes the median", async () => {
    const { token } = await openTable({ core, token: { width: 2, height: 2 } });
    const asked = [];
    token.object._getMovementCostFunction = () => (_from, to) => asked.push([to.i, to.j]);
    expect(token.object.measureMovementPath([{ x: 0 }, { x: 100 }]).cost).toBe(2);
    expect(asked).toEqual([
      [0, 1],
      [0, 2],
      [1, 1],
      [1, 2],
    ]);
  });

  it.each([0, 1])("cuts a move off the grid where it enters a subscribing Region (grid type %i)", async (type) => {
    const entered = [];
    const { world, gm, scene, token } = await openTable({ core, grid: { type }, modules: [mud(entered)] });
    const shapes = [{ type: "rectangle", x: 200, y: 0, width: 200, height: 100 }];
    await scene.createEmbeddedDocuments("Region", [{ name: "Mud", shapes, behaviors: [{ type: "bog.mud" }] }]);
    const stretches = listen(gm, "moveToken");
    await world.run(token.move({ x: 500 }));
    expect([entered, stretches.map(([, { destination }]) => destination.x)]).toEqual([
      [150, 150],
      [150, 350, 500],
    ]);
    expect(stretches.reduce((cost, [, { passed }]) => cost + passed.cost, 0)).toBe(7);
  });

  it("records a combatant's moves, and undoes them as a move", async () => {
    const { gm, scene, token } = await openTable({ core });
    await (
      await gm.globals.Combat.create({ active: true, scene: scene.id, combatants: [{ tokenId: token.id }] })
    ).startCombat();
    await token.move({ x: 100 });
    await token.move({ x: 300 });
    await token.revertRecordedMovement(token.movement.id);
    expect([token.x, token.movement.method, token.movementHistory.map(({ x }) => x)]).toEqual([100, "undo", [0, 100]]);
  });
});

describe.each([1, 2, 3, 4, 5])("grid type %i", (type) => {
  it("finds each space from its centre, and walks between neighbours", async () => {
    const { scene, token } = await openTable({ grid: { type } });
    const { grid } = scene;
    for (let n = 0; n < 49; n++) {
      const offset = { i: Math.floor(n / 7) - 1, j: (n % 7) - 1 };
      expect(grid.getOffset(grid.getCenterPoint(offset))).toEqual(offset);
      expect(token.getOccupiedGridSpaceOffsets(grid.getTopLeftPoint(offset))).toEqual([offset]);
      const path = grid.getDirectPath([{ i: 2, j: 3 }, offset]);
      expect(path.at(-1)).toEqual(offset);
      expect(path.slice(1).filter((step, k) => !grid.testAdjacency(path[k], step))).toEqual([]);
    }
    const spaces = (size) =>
      new Set(token.getOccupiedGridSpaceOffsets({ width: size, height: size }).map(({ i, j }) => `${i},${j}`)).size;
    expect([spaces(2), spaces(3)]).toEqual(type === 1 ? [4, 9] : [3, 7]);
  });
});
