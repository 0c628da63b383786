import { boxOf, middle } from "./boxes";
import { cornersOf } from "./shapes";
import type { Area, Board, Point, Shape, Space } from "./types";

/** Points tried along each side of a space, and the most along each side of a shape. */
const [SAMPLES, MOST_SAMPLES] = [8, 400];

function covers(shape: Shape, { x, y }: Point): boolean {
  const points = cornersOf(shape);
  if (shape.type === "circle" || shape.type === "ellipse") {
    const { width, height } = boxOf(points);
    return Math.hypot((x - shape.x) / width, (y - shape.y) / height) <= 0.5;
  }
  const crossings = points.filter((a, k) => {
    const b = points[k + 1] ?? points[0] ?? a;
    return a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y);
  });
  return crossings.length % 2 === 1;
}

/** The spaces that hold more than half as much of a shape as the space that holds the most. */
function spacesUnder({ grid }: Board, shape: Shape, holes: readonly Shape[]): Space[] {
  const box = boxOf(cornersOf(shape));
  if (box.width === 0 || box.height === 0) return [];
  const along = (start: number, length: number) => {
    const count = Math.min(MOST_SAMPLES, Math.ceil((length / grid.size) * SAMPLES));
    return Array.from({ length: count }, (_, k) => start + (length * (k + 0.5)) / count);
  };
  const inside = along(box.y, box.height)
    .flatMap((y) => along(box.x, box.width).map((x) => ({ x, y })))
    .filter((point) => covers(shape, point));
  const counts = new Map<string, { space: Space; count: number }>();
  for (const point of inside.length ? inside : [middle(box)]) {
    if (holes.some((hole) => covers(hole, point))) continue;
    const space = grid.spaceAt(point);
    const key = `${space.i},${space.j}`;
    counts.set(key, { space, count: (counts.get(key)?.count ?? 0) + 1 });
  }
  const most = Math.max(...[...counts.values()].map(({ count }) => count));
  return [...counts.values()].flatMap(({ space, count }) => (count > most / 2 ? [space] : []));
}

/** Like `fromShapes`, but a shape that slips between the grid's centres takes the spaces that it mostly lies in. */
export function areaKeepingNarrow(board: Board, shapes: readonly Shape[]): Area {
  const area = board.fromShapes(shapes);
  if (board.grid.kind === "gridless" || (shapes.length === 1 && !area.empty)) return area;
  const spaces = shapes.flatMap((shape, index) => {
    if (shape.hole || !board.fromShapes([shape]).empty) return [];
    const holes = shapes.slice(index).filter(({ hole }) => hole);
    return spacesUnder(board, shape, holes);
  });
  return spaces.length ? area.union(board.fromSpaces(spaces)) : area;
}
