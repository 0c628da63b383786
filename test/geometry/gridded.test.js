import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createBoard } from "../../src/geometry/board.ts";
import { GRIDS, patches, picture, SEEDED } from "./drawing.js";
import { gridless, hexRows, square } from "./grids.js";

const key = ({ i, j }) => `${i},${j}`;
const keys = (spaces) => new Set(spaces.map(key));
const space = fc.record({ i: fc.integer({ min: -5, max: 12 }), j: fc.integer({ min: -5, max: 12 }) });
const few = fc.array(space, { minLength: 1, maxLength: 6 });
const SCENE = picture(Array(20).fill("#".repeat(20)));

describe.each(GRIDS)("areas on %s", (_, grid) => {
  const board = createBoard(grid);
  const check = (...parts) => fc.assert(fc.property(...parts), SEEDED);
  const steps = (a, b) => grid.path(a, b).length - 1;
  const apart = (a, b) => Math.hypot(grid.centre(a).x - grid.centre(b).x, grid.centre(a).y - grid.centre(b).y);

  it("combine as sets of spaces do", () => {
    check(patches, fc.oneof(patches, few), (ours, theirs) => {
      const [a, b, held] = [board.fromSpaces(ours), board.fromSpaces(theirs), keys(theirs)];
      const both = ours.filter((one) => held.has(key(one)));
      expect(keys(a.union(b).spaces())).toEqual(keys([...ours, ...theirs]));
      expect(a.intersect(b).spaces()).toEqual(both);
      expect(a.subtract(b).spaces()).toEqual(ours.filter((one) => !held.has(key(one))));
      expect([a.overlaps(b), b.size]).toEqual([both.length > 0, held.size]);
      expect(board.union([a.subtract(b), a.intersect(b)]).equals(a)).toBe(true);
      expect(a.subtract(b).equals(a)).toBe(both.length === 0);
      expect(ours.filter((one) => b.contains(grid.centre(one)))).toEqual(both);
    });
  });

  it("are as far apart as their nearest spaces", () => {
    check(few, few, (ours, theirs) => {
      const [a, b] = [board.fromSpaces(ours), board.fromSpaces(theirs)];
      const least = (measure) => Math.min(...ours.flatMap((one) => theirs.map((other) => measure(one, other))));
      expect(board.distance(a, b)).toBe(least(steps));
      expect(board.touches(a, b)).toBe(least(steps) <= 1);
      expect(board.sharesEdge(a, b)).toBe(least(apart) < 101);
    });
  });

  it("grow by so many paces, but not off the scene", () => {
    check(few, fc.nat(4), (spaces, paces) => {
      const area = board.fromSpaces(spaces);
      const near = SCENE.filter((other) => spaces.some((one) => steps(one, other) <= paces));
      expect(keys(board.within(area, paces).spaces())).toEqual(keys([...spaces, ...near]));
      expect(board.fringe(area).spaces()).toEqual(board.within(area, 1).spaces());
    });
    expect(board.within(board.fromSpaces([{ i: 3, j: 3 }]), Infinity).spaces()).toEqual(SCENE);
  });

  it("are connected through edges and corners", () => {
    check(patches, few, (spaces, seeds) => {
      const joined = new Set(spaces.filter((one) => keys(seeds).has(key(one))));
      for (const one of joined) for (const other of spaces) if (apart(one, other) < 150) joined.add(other);
      const found = board.connected(board.fromSpaces(seeds), board.fromSpaces(spaces));
      expect(found.spaces()).toEqual(spaces.filter((one) => joined.has(one)));
    });
  });

  it("are found in an index, in the order of adding, until they are removed", () => {
    check(fc.array(fc.oneof(patches, few), { maxLength: 6 }), fc.oneof(patches, few), (placed, probe) => {
      const [index, areas, area] = [board.index(), placed.map(board.fromSpaces), board.fromSpaces(probe)];
      areas.forEach((_, k) => index.add(k, area));
      areas.forEach((one, k) => index.add(k, one));
      index.remove(1);
      expect(index.overlapping(area)).toEqual([...areas.keys()].filter((k) => k !== 1 && areas[k].overlaps(area)));
    });
  });

  it("are in bounds only while every space is on the scene", () => {
    check(few, (spaces) => {
      expect(board.inBounds(board.fromSpaces(spaces))).toBe(spaces.every(({ i, j }) => i >= 0 && j >= 0));
    });
    expect(board.inBounds(board.fromSpaces([{ i: 19, j: 19 }]))).toBe(true);
    expect(board.inBounds(board.fromSpaces([{ i: 19, j: 20 }]))).toBe(false);
  });

  it("have their middle at the centre of a single space", () => {
    check(space, (one) => {
      const { x, y } = board.centre(board.around(grid.centre(one)));
      expect(Math.hypot(x - grid.centre(one).x, y - grid.centre(one).y)).toBeCloseTo(0, 6);
    });
  });

  it("pace to a neighbour on any bearing, and back on the opposite one", () => {
    check(space, fc.nat(23), (one, hour) => {
      const from = grid.centre(one);
      const [there, back] = [board.pace(from, hour * 15), board.pace(from, hour * 15 + 180)];
      expect(steps(one, grid.spaceAt({ x: from.x + there.x, y: from.y + there.y }))).toBe(1);
      expect(Math.hypot(there.x + back.x, there.y + back.y)).toBeCloseTo(0, 6);
    });
  });
});

describe("a grid", () => {
  it.each([
    [0, 4],
    [1, 1 + 3 * Math.SQRT2],
    [2, 5.5],
    [3, 7],
    [4, 5],
    [5, 6],
    [6, 7],
  ])("with diagonal rule %i puts 3 diagonals and a straight step at %d paces", (diagonals, paces) => {
    const board = createBoard(square({ diagonals }));
    const at = (i, j) => board.fromSpaces([{ i, j }]);
    expect(board.distance(at(0, 0), at(3, 4))).toBeCloseTo(paces);
    expect(board.within(at(0, 0), paces).overlaps(at(3, 4))).toBe(true);
    expect(board.within(at(0, 0), paces - 0.1).overlaps(at(3, 4))).toBe(false);
    expect([board.touches(at(0, 0), at(1, 1)), board.fringe(at(5, 5)).size]).toEqual([true, 9]);
  });

  it("takes bearings clockwise from north", () => {
    const pace = (grid, bearing) => createBoard(grid).pace({ x: 50, y: 50 }, bearing);
    expect(pace(square(), 0)).toEqual({ x: 0, y: -100 });
    expect(pace(square(), 225)).toEqual({ x: -100, y: 100 });
    expect(pace(hexRows(), 90)).toEqual({ x: 100, y: 0 });
  });

  it("draws a line with both its ends", () => {
    const board = createBoard(square());
    const ends = [
      { x: 10, y: 10 },
      { x: 290, y: 210 },
    ];
    expect(board.line(...ends).spaces()).toEqual(picture(["#", ".#", "..#"]));
    expect(board.trace(...ends)).toEqual([50, 150, 250].map((at) => ({ x: at, y: at })));
  });

  it("refuses an area from a gridless scene", () => {
    expect(() => createBoard(square()).nothing.union(createBoard(gridless()).nothing)).toThrow(/gridless scene/);
  });
});
