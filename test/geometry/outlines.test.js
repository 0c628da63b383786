import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createBoard, spacesIn } from "../../src/geometry/board.ts";
import { covers, GRIDS, patches, picture, SEEDED, signedArea, vertices } from "./drawing.js";
import { square } from "./grids.js";

const NESTED = [
  "#########",
  "#.......#",
  "#.#####.#",
  "#.#...#.#",
  "#.#.#.#.#",
  "#.#...#.#",
  "#.#####.#",
  "#.......#",
  "#########",
];

describe.each(GRIDS)("outlines on %s", (_, grid) => {
  const board = createBoard(grid);
  const forAnyPatch = (check) =>
    fc.assert(
      fc.property(patches, (spaces) => void check(board.fromSpaces(spaces))),
      SEEDED,
    );

  it("give back the area that they were traced from", () => {
    forAnyPatch((area) => expect(board.fromShapes(area.shapes()).spaces()).toEqual(area.spaces()));
  });

  it("enclose exactly the ground of their spaces", () => {
    const one = Math.abs(signedArea(grid.vertices({ i: 0, j: 0 })));
    forAnyPatch((area) => {
      const ground = area.shapes().map((shape) => Math.abs(signedArea(vertices(shape))) * (shape.hole ? -1 : 1));
      expect(ground.reduce((a, b) => a + b, 0) / one).toBeCloseTo(area.size, 1);
    });
  });

  it("never pass through a point twice, even where spaces touch only at a corner", () => {
    forAnyPatch((area) => {
      for (const points of area.shapes().map(vertices)) {
        expect(new Set(points.map(({ x, y }) => `${x},${y}`)).size).toBe(points.length);
      }
    });
  });

  it("follow the grid's own vertices", () => {
    const space = { i: -3, j: -5 };
    const listed = (points) => points.map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`).sort();
    expect(listed(vertices(board.fromSpaces([space]).shapes()[0]))).toEqual(listed(grid.vertices(space)));
  });

  it("list nested rings from the outside in", () => {
    const shapes = board.fromSpaces(picture(NESTED)).shapes();
    expect(shapes.map(({ hole }) => hole)).toEqual([false, true, false, true, false]);
  });

  it("fill any shapes with the spaces whose centres they cover", () => {
    // The fraction keeps centres off the edges, where either answer would do.
    const at = fc.integer({ min: -400, max: 600 }).map((value) => value + 0.137);
    const length = fc.integer({ min: 1, max: 400 });
    const shape = fc.oneof(
      ...[
        { type: fc.constant("rectangle"), x: at, y: at, width: length, height: length },
        { type: fc.constant("ellipse"), x: at, y: at, radiusX: length, radiusY: length },
        { type: fc.constant("polygon"), points: fc.tuple(at, at, at, at, at, at) },
      ].map((fields) => fc.record({ ...fields, hole: fc.boolean() })),
    );
    const all = picture(Array(24).fill("#".repeat(24)), -11);
    fc.assert(
      fc.property(fc.array(shape, { maxLength: 5 }), (shapes) => {
        const covered = all.filter((space) => covers(shapes, grid.centre(space)));
        expect(board.fromShapes(shapes).spaces()).toEqual(covered);
        expect(spacesIn(grid, shapes)).toBeGreaterThanOrEqual(covered.length);
      }),
      SEEDED,
    );
  });
});

describe("shapes on squares", () => {
  const board = createBoard(square());

  it("need only four vertices for a block", () => {
    expect(board.fromSpaces(picture(["###", "###"])).shapes()).toEqual([
      { type: "polygon", points: [0, 0, 300, 0, 300, 200, 0, 200], hole: false },
    ]);
  });

  it("take in the centres on the rim of a circle on every side", () => {
    const circle = { type: "circle", x: 150, y: 150, radius: 100 };
    expect(board.fromShapes([circle]).spaces()).toEqual(picture([".#.", "###", ".#."]));
  });

  it("are counted before they are filled, and an absurd one is cut short", () => {
    const vast = [{ type: "circle", x: 0, y: 0, radius: 1e12 }];
    expect(spacesIn(board.grid, [{ type: "rectangle", x: 0, y: 0, width: 5e4, height: 5e4 }])).toBe(250_000);
    expect(spacesIn(board.grid, vast)).toBeGreaterThan(1e20);
    expect(board.fromShapes(vast).size).toBeLessThan(300_000);
  });

  it("are refused with the reason when a number is missing", () => {
    expect(() => board.fromShapes([{ type: "circle", x: 0, y: NaN, radius: 1 }])).toThrow(/circle.*finite/);
    expect(() => board.fromSpaces([{ i: 0.5, j: 1 }])).toThrow(/whole row and column/);
  });
});
