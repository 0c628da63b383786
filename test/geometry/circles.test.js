import { describe, expect, it } from "vitest";
import { createBoard } from "../../src/geometry/board.ts";
import { circle, disc } from "../../src/geometry/circles.ts";
import { hexColumns, hexRows, square } from "./grids.js";

const sizes = (board, all) => all.map((across) => disc(board, board.grid.centre({ i: 10, j: 10 }), across).size);

describe.each([hexRows, hexColumns])("a circle on hexes (%#)", (grid) => {
  const board = createBoard(grid());

  it("is whole rings round a hex or a corner", () => {
    expect(sizes(board, [1, 3, 5, 7, 9, 15])).toEqual([1, 7, 19, 37, 61, 169]);
    expect(sizes(board, [2, 4, 6, 8])).toEqual([3, 12, 27, 48]);
  });

  it("reaches the hex that it is dragged to, and no ring beyond", () => {
    const centre = board.grid.centre({ i: 10, j: 10 });
    for (const space of disc(board, centre, 15)
      .subtract(disc(board, centre, 13))
      .spaces())
      expect(circle(board, centre, board.grid.centre(space)).size).toBe(169);
  });
});

it("a circle on squares takes the spaces whose centres it covers", () => {
  expect(sizes(createBoard(square()), [1, 2, 3, 4, 5])).toEqual([1, 4, 9, 12, 21]);
});
