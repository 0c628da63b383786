import { griddedBoard } from "./gridded/board";
import { gridlessBoard } from "./gridless/board";
import type { Board, Grid } from "./types";

export { useClipper } from "./gridless/clipping";
export { spacesIn } from "./shapes";

export function createBoard(grid: Grid): Board {
  if (!(grid.size > 0)) throw new RangeError(`A grid's size must be above 0 pixels, not ${String(grid.size)}.`);
  return grid.kind === "gridless" ? gridlessBoard(grid) : griddedBoard(grid);
}
