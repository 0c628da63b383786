import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createBoard } from "../../src/geometry/board.ts";
import { GRIDS, picture, room, SEEDED, wall } from "./drawing.js";
import { gridless, square } from "./grids.js";

const at = (x, y) => ({ x: x * 100, y: y * 100 });
const corner = fc.integer({ min: 2, max: 9 });
const someWalls = fc.array(
  fc.tuple(corner, corner, corner, corner).map((ends) => wall(...ends)),
  { maxLength: 6 },
);
const DIAGONAL_RULES = [1, 2, 3, 4, 5, 6].map((diagonals) => [`diagonal rule ${diagonals}`, square({ diagonals })]);

describe("walls on squares", () => {
  const board = createBoard(square());

  it("turn a blast, which cannot cut across a wall's end", () => {
    const blast = board.blast(at(1.5, 0.5), 3, [wall(2, 0, 2, 2)]);
    expect(blast.spaces()).toEqual(picture(["##", "##", "###", "###"]));
  });

  it("block a step through them, their ends or their joints, but not one beside them", () => {
    expect(board.blocked(at(2.5, 0.5), at(3.5, 0.5), [wall(3, 0, 3, 1)])).toBe(true);
    expect(board.blocked(at(2.5, 0.5), at(3.5, 1.5), [wall(3, 0, 3, 1)])).toBe(true);
    expect(board.blocked(at(2.5, 2.5), at(3.5, 3.5), room(1, 1, 3, 3))).toBe(true);
    expect(board.blocked(at(2.5, 1.5), at(3.5, 1.5), [wall(3, 0, 3, 1)])).toBe(false);
  });

  it("do not trap what stands on them", () => {
    expect(board.blocked(at(3, 0.5), at(4, 0.5), [wall(3, 0, 3, 1)])).toBe(false);
  });

  it.each([wall(0, 4, 4, 0), wall(0, 3.9, 3.9, 0)])(
    "keep a fill on the chosen side of a space that they cut",
    (cut) => {
      const filled = board.fill(at(1.1, 2.1), [cut]);
      expect(filled.spaces()).toEqual(picture(["###", "##", "##"]));
    },
  );
});

describe.each([...GRIDS, ...DIAGONAL_RULES])("a blast on %s", (_, grid) => {
  const board = createBoard(grid);
  const centres = fc.record({ i: corner, j: corner }).map(grid.centre);

  it("reaches as far as the grid measures when no wall is near", () => {
    for (const paces of [0, 1, 2, 3, 4.5, 7]) {
      const open = board.within(board.around(at(4.4, 4.4)), paces);
      expect(board.blast(at(4.4, 4.4), paces, [wall(19, 19, 20, 19)]).spaces()).toEqual(open.spaces());
    }
  });

  it("from one space reaches another only if the reverse is true", () => {
    fc.assert(
      fc.property(centres, centres, someWalls, fc.nat(6), (a, b, walls, paces) => {
        // A space whose centre is under a wall can be left but not entered.
        fc.pre([a, b].every(({ x, y }) => !board.blocked({ x: x + 0.3, y: y + 0.017 }, { x, y }, walls)));
        expect(board.blast(a, paces, walls).contains(b)).toBe(board.blast(b, paces, walls).contains(a));
      }),
      { ...SEEDED, numRuns: 30 },
    );
  });
});

describe.each([...GRIDS, ["a gridless scene", gridless()]])("a closed room on %s", (_, grid) => {
  const board = createBoard(grid);
  const walls = room(2.1, 2.1, 8.1, 8.1);
  const floor = board.fromShapes([{ type: "rectangle", x: 210, y: 210, width: 600, height: 600 }]);

  it("is filled to its walls", () => {
    expect(board.fill(at(4.4, 4.4), walls).equals(floor)).toBe(true);
  });

  it("holds a blast of any size", () => {
    for (const paces of [12, 1e9]) expect(board.blast(at(4.4, 4.4), paces, walls).equals(floor)).toBe(true);
  });

  it("is left out of a fill from outside, which stops at the scene's edge", () => {
    const outside = board.fill(at(0.9, 0.9), walls);
    expect([outside.overlaps(floor), board.inBounds(outside)]).toEqual([false, true]);
    expect(outside.size + floor.size).toBeCloseTo(400, 0);
  });

  it("leaks once a wall is gone", () => {
    expect(board.fill(at(4.4, 4.4), walls.slice(1)).size).toBeCloseTo(400, 0);
  });
});

describe("a gridless blast", () => {
  const board = createBoard(gridless());

  it("reaches half a pace beyond its radius, as a blast of spaces does", () => {
    expect(board.blast(at(9, 9), 0, []).equals(board.around(at(9, 9)))).toBe(true);
    expect(board.blast(at(9, 9), 2, []).bounds).toEqual({ x: 650, y: 650, width: 500, height: 500 });
  });

  it("goes round a corner by the distance that it has left", () => {
    // The wall's end is 2.5 paces away, which leaves 1 of the 3.5.
    const blast = board.blast(at(3.5, 4), 3, [wall(5, 0, 5, 6)]);
    expect([at(5.1, 5.1), at(5.1, 4.9), at(5.1, 4)].map((point) => blast.contains(point))).toEqual([
      true,
      false,
      false,
    ]);
  });

  it("covers all that it can see, and nothing that a fill would not", () => {
    const points = fc.tuple(corner, corner).map(([x, y]) => at(x + 0.37, y + 0.19));
    fc.assert(
      fc.property(points, points, someWalls, fc.integer({ min: 1, max: 8 }), (centre, point, walls, paces) => {
        const blast = board.blast(centre, paces, walls);
        const seen =
          Math.hypot(point.x - centre.x, point.y - centre.y) < paces * 100 && !board.blocked(centre, point, walls);
        expect(blast.contains(point) || !seen).toBe(true);
        expect(blast.subtract(board.fill(centre, walls)).size).toBeLessThan(0.1);
      }),
      SEEDED,
    );
  });
});
