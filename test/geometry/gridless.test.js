import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createBoard } from "../../src/geometry/board.ts";
import { covers, picture, SEEDED } from "./drawing.js";
import { gridless } from "./grids.js";

const board = createBoard(gridless());
const box = (x, y, width = 100, height = 100) => board.fromShapes([{ type: "rectangle", x, y, width, height }]);
const circle = (x, y, radius, hole = false) => ({ type: "circle", x, y, radius, hole });

// Round figures make edges coincide and circles tangent, which is where clipping is weakest.
const at = fc.integer({ min: 8, max: 20 }).map((value) => value * 50);
const length = fc.integer({ min: 1, max: 6 }).map((value) => value * 50);
const shape = fc.oneof(
  ...[
    { type: fc.constant("rectangle"), x: at, y: at, width: length, height: length },
    { type: fc.constant("ellipse"), x: at, y: at, radiusX: length, radiusY: length },
    { type: fc.constant("polygon"), points: fc.tuple(at, at, at, at, at, at) },
  ].map((fields) => fc.record({ ...fields, hole: fc.nat(3).map((roll) => roll === 3) })),
);
const areas = fc.array(shape, { minLength: 1, maxLength: 5 }).map(board.fromShapes);
const check = (...parts) => fc.assert(fc.property(...parts), SEEDED);

describe("gridless areas", () => {
  it("are measured in square paces and have no spaces", () => {
    expect([box(0, 0, 250, 200).size, box(0, 0).spaces()]).toEqual([5, []]);
    expect(board.around({ x: 500, y: 500 }).size).toBeCloseTo(Math.PI / 4, 1);
    expect(board.fromSpaces(picture(["##", "##"])).equals(box(0, 0, 200, 200))).toBe(true);
  });

  it("lose and gain no ground when they are split and joined", () => {
    check(areas, areas, (a, b) => {
      expect(a.subtract(b).size + a.intersect(b).size).toBeCloseTo(a.size, 1);
      expect(a.union(b).size).toBeCloseTo(a.subtract(b).size + b.size, 1);
      expect(a.subtract(b).overlaps(b)).toBe(false);
      expect(a.overlaps(b)).toBe(!a.intersect(b).empty);
      expect(a.subtract(b).union(a.intersect(b)).equals(a)).toBe(true);
    });
  });

  it("are joined even where their edges all but coincide", () => {
    const triangles = [
      [800, 1800, 798.72, 1800.64, 900, 1700],
      [800, 1800, 600, 1900, 435.64, 1851.18],
      [1700, 2400, 1923.57, 2511.34, 1914.65, 2528.37],
      [1219.98, 1800.25, 1000, 1800, 771.82, 2218.33],
    ].map((points) => ({ type: "polygon", points }));
    const apart = triangles.reduce((sum, triangle) => sum + board.fromShapes([triangle]).size, 0);
    expect(board.fromShapes(triangles).size).toBeCloseTo(apart, 2);
  });

  it("come back from their shapes", () => {
    check(areas, (area) => void expect(board.fromShapes(area.shapes()).equals(area)).toBe(true));
  });

  it("keep holes, islands and nested rings", () => {
    const shapes = board.fromShapes([500, 400, 300, 200, 100].map((r, k) => circle(900, 900, r, k % 2 === 1))).shapes();
    const inside = [50, 150, 250, 350, 450, 550].map((offset) => covers(shapes, { x: 900 + offset, y: 901 }));
    expect(inside).toEqual([true, false, true, false, true, false]);
  });

  it("do not overlap when they merely touch, and touch across a hairline gap", () => {
    for (const x of [99.9, 100, 100.5]) {
      const [a, b] = [box(0, 0), box(x, 0)];
      expect([a.overlaps(b), board.touches(a, b), board.sharesEdge(a, b)]).toEqual([false, true, true]);
      expect([a.intersect(b).empty, board.distance(a, b)]).toEqual([true, 1]);
    }
    expect([box(0, 0).overlaps(box(98, 0)), board.touches(box(0, 0), box(103, 0))]).toEqual([true, false]);
  });

  it("share no edge at a corner", () => {
    expect([board.touches(box(0, 0), box(100, 100)), board.sharesEdge(box(0, 0), box(100, 100))]).toEqual([
      true,
      false,
    ]);
  });

  it("are one pace further apart than their gap, also from inside a hole", () => {
    const frame = box(0, 0, 900, 900).subtract(box(100, 100, 700, 700));
    expect([box(0, 0), box(350, 400)].map((area) => board.distance(frame, area))).toEqual([0, 3.5]);
  });

  it("are connected through corners and hairline gaps", () => {
    const chain = [box(0, 0), box(100, 100), box(200.5, 100)];
    const whole = board.union([...chain, box(400, 100)]);
    expect(board.connected(box(10, 10, 5, 5), whole).equals(board.union(chain))).toBe(true);
  });

  it("grow to hold what is within so many paces, and no more", () => {
    check(areas, at, at, (area, x, y) => {
      const away = board.distance(area, box(x, y, 2, 2)) - 1;
      fc.pre(Math.abs(away - 1) > 0.05);
      expect(board.within(area, 1).contains({ x: x + 1, y: y + 1 })).toBe(away < 1);
    });
    expect(board.within(box(0, 0), 1e9).size).toBe(400);
  });

  it("are found in an index until they are removed", () => {
    const index = board.index();
    index.add("sea", box(-1e9, -1e9, 2e9, 2e9));
    index.add("pond", board.fromShapes([circle(500, 500, 100)]));
    expect(index.overlapping(box(550, 550))).toEqual(["sea", "pond"]);
    expect(index.overlapping(box(580, 580))).toEqual(["sea"]);
    index.remove("sea");
    expect(index.overlapping(box(550, 550))).toEqual(["pond"]);
  });
});

describe("a gridless line", () => {
  const [from, to] = [200, 450].map((x) => ({ x, y: 300 }));

  it("is a band one pace wide that takes in both ends", () => {
    expect(board.line(from, to).bounds).toEqual({ x: 150, y: 250, width: 350, height: 100 });
  });

  it("is walked in whole paces, and then what is left", () => {
    expect(board.trace(from, to).map(({ x }) => x)).toEqual([200, 300, 400, 450]);
    expect(board.trace(from, from)).toEqual([from]);
    expect(board.pace(from, 180)).toEqual({ x: 0, y: 100 });
  });
});
