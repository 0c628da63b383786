import fc from "fast-check";
import { hexColumns, hexRows, square } from "./grids.js";

export const SEEDED = { seed: 1701, numRuns: 60 };

export const GRIDS = [
  ["squares", square()],
  ["odd hex rows", hexRows()],
  ["even hex rows", hexRows({ even: true })],
  ["odd hex columns", hexColumns()],
  ["even hex columns", hexColumns({ even: true })],
];

/** The spaces marked `#`, row by row, counting rows and columns from `origin`. */
export function picture(rows, origin = 0) {
  return rows.flatMap((row, i) =>
    [...row].flatMap((mark, j) => (mark === "#" ? [{ i: i + origin, j: j + origin }] : [])),
  );
}

/** Ragged patches of any density, which straddle row and column 0. */
export const patches = fc
  .tuple(fc.integer({ min: 0, max: 9 }), fc.array(fc.noBias(fc.nat(9)), { minLength: 100, maxLength: 100 }))
  .map(([density, rolls]) => picture(Array(10).fill("#".repeat(10)), -3).filter((_, k) => rolls[k] < density));

export const wall = (x1, y1, x2, y2) => ({ a: { x: x1 * 100, y: y1 * 100 }, b: { x: x2 * 100, y: y2 * 100 } });

export const room = (left, top, right, bottom) => [
  wall(left, top, right, top),
  wall(right, top, right, bottom),
  wall(right, bottom, left, bottom),
  wall(left, bottom, left, top),
];

export const vertices = ({ points }) => points.flatMap((x, k) => (k % 2 ? [] : [{ x, y: points[k + 1] }]));

const edges = (points) => points.map((point, k) => [points.at(k - 1), point]);

export const signedArea = (points) => edges(points).reduce((sum, [a, b]) => sum + a.x * b.y - b.x * a.y, 0) / 2;

/** The slow and obvious reading of Region shapes: the last one that holds a point decides. */
export function covers(shapes, point) {
  const last = shapes.findLast((shape) => holds(shape, point));
  return last !== undefined && !last.hole;
}

function holds(shape, { x, y }) {
  const [dx, dy] = [x - shape.x, y - shape.y];
  if (shape.type === "rectangle") return dx >= 0 && dx < shape.width && dy >= 0 && dy < shape.height;
  if (shape.type === "ellipse") return Math.hypot(dx / shape.radiusX, dy / shape.radiusY) <= 1;
  const crossed = ([a, b]) => a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x);
  return edges(vertices(shape)).filter(crossed).length % 2 === 1;
}
