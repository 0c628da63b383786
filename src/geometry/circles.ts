import { span } from "./segments";
import type { Area, Board, Point } from "./types";

const isHex = ({ grid }: Board): boolean => grid.kind === "hex-rows" || grid.kind === "hex-columns";

export const centreAt = ({ grid }: Board, point: Point): Point => grid.centre(grid.spaceAt(point));

const round = (board: Board, { x, y }: Point, across: number): Area =>
  board.fromShapes([{ type: "circle", x, y, radius: (across * board.grid.size) / 2 }]);

/** So many spaces across. On a grid an odd size is centred on a space, and an even one on a corner. */
export function disc(board: Board, point: Point, across: number): Area {
  const { grid } = board;
  if (grid.kind === "gridless") return round(board, point, across);
  const corner = () => grid.vertices(grid.spaceAt(point)).reduce((a, b) => (span(a, point) <= span(b, point) ? a : b));
  const [centre, middle] = across % 2 ? [centreAt(board, point), 1] : [corner(), 2];
  // Hexes go in whole rings round the middle. A true circle would take part of the next ring, and look like a star.
  return isHex(board)
    ? board.within(round(board, centre, middle), (across - middle) / 2)
    : round(board, centre, across);
}

/** From its centre to a point on its edge. */
export function circle(board: Board, centre: Point, edge: Point): Area {
  const { size, kind } = board.grid;
  if (kind === "gridless") return disc(board, centre, Math.max(1, (2 * span(centre, edge)) / size));
  const radius = isHex(board)
    ? board.distance(board.around(centre), board.around(edge))
    : Math.round(span(centreAt(board, centre), centreAt(board, edge)) / size);
  return disc(board, centre, 2 * radius + 1);
}
