import { bends, type Part, type Ring, signedArea, surrounds } from "../../geometry/gridless/rings";
import { between, span } from "../../geometry/segments";
import type { Area, Board, Point } from "../../geometry/types";

/** Turned so that the area lies on its right. */
const facing = (ring: Ring, hole = false): Ring => (signedArea(ring) < 0 === hole ? ring : ring.toReversed());

/** An area's connected pieces, each with its holes. */
export function partsOf(area: Area): Part[] {
  const parts: [Ring, ...Ring[]][] = [];
  for (const { points, hole } of area.shapes()) {
    const corners = points.flatMap((x, at) => (at % 2 ? [] : { x, y: points[at + 1] ?? 0 }));
    const ring = facing(corners, hole);
    const [a, b] = ring as [Point, Point];
    // A hole may share a corner with its outline, but never a side.
    if (hole) parts.findLast(([outline]) => surrounds([outline], between(a, b, 0.5)))?.push(ring);
    else parts.push([ring]);
  }
  return parts;
}

/** A small copy of each space, in its centre. Without a grid, of each square pace whose centre is inside. */
export function insetsOf(area: Area, { grid }: Board): Part[] {
  if (grid.kind !== "gridless")
    return area
      .spaces()
      .map((space) => [facing(grid.vertices(space).map((at) => between(grid.centre(space), at, 0.5)))]);
  const { size } = grid;
  const { x: left, y: top, width, height } = area.bounds;
  const first = (from: number) => (Math.floor(from / size) + 0.5) * size;
  const insets: Part[] = [];
  for (let y = first(top); y < top + height; y += size) {
    for (let x = first(left); x < left + width; x += size) {
      const corners = [0, 1, 2, 3].map((k) => ({
        x: x + (k % 3 ? size : -size) / 4,
        y: y + (k > 1 ? size : -size) / 4,
      }));
      if (corners.every((corner) => area.contains(corner))) insets.push([corners]);
    }
  }
  return insets;
}

/** Each corner becomes a curve that begins at most `reach` before it. The gentle bends of a circle stay as they are. */
export function rounded(ring: Ring, reach: number): Ring {
  return bends(ring).flatMap(([a, b, c]) => {
    if (span(a, c) > 0.99 * (span(a, b) + span(b, c))) return b;
    const [from, to] = [a, c].map((end) => between(b, end, Math.min(0.49, reach / span(b, end)))) as [Point, Point];
    return [0, 0.2, 0.4, 0.6, 0.8, 1].map((t) => between(between(from, b, t), between(b, to, t), t));
  });
}

/** Draws an area's exact outline with the fill and line that `graphics` has now. */
export function drawArea(graphics: PIXI.Graphics, area: Area): PIXI.Graphics {
  for (const [outline, ...holes] of partsOf(area)) {
    graphics.drawPolygon([...outline]).beginHole();
    for (const hole of holes) graphics.drawPolygon([...hole]);
    graphics.endHole();
  }
  return graphics;
}
