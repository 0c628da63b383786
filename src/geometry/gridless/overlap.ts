import { boxesMeet, boxOf, corners, middle } from "../boxes";
import { between, gapBetweenSegments, side, span } from "../segments";
import type { Box, Point } from "../types";
import { bends, eachEdge, signedArea, SLIVER, surrounds, type Part, type Ring } from "./rings";

/** In square pixels: more than floating point can leave of nothing. */
const SPECK = 0.001;

/** What is left of a ring to the right of a line, and at least `inset` from it. */
function cut(ring: Ring, a: Point, b: Point, inset: number): Ring {
  const margin = inset * span(a, b);
  if (ring.every((point) => side(a, b, point) >= margin)) return ring;
  const kept: Point[] = [];
  eachEdge(ring, (from, to) => {
    const before = side(a, b, from) - margin;
    const after = side(a, b, to) - margin;
    if (before < 0 !== after < 0) kept.push(between(from, to, before / (before - after)));
    if (after >= 0) kept.push(to);
  });
  return kept;
}

/** Every token's footprint is convex, and cutting by its edges is far quicker than a general intersection. */
export function overlapsConvex(convex: Ring, box: Box, rings: readonly Ring[]): boolean {
  // Most steps of a path are either well inside or well outside.
  const centre = middle(box);
  if (surrounds(rings, centre) && bends(convex).every(([a, b]) => side(a, b, centre) > 2 * SLIVER * span(a, b)))
    return true;
  const frame = corners(box);
  let shared = 0;
  for (let ring of rings) {
    eachEdge(frame, (a, b) => (ring = cut(ring, a, b, 0)));
    if (ring.length > 0) eachEdge(convex, (a, b) => (ring = cut(ring, a, b, SLIVER)));
    shared += signedArea(ring);
  }
  return shared > SPECK;
}

/** The pixels between two sets of parts, or `limit` if they are no nearer than that. */
export function gap(ours: readonly Part[], theirs: readonly Part[], limit = Infinity): number {
  const [a, b] = [ours.flat(), theirs.flat()];
  const inside = (rings: Ring[], others: Ring[]): boolean => rings.some(([point]) => point && surrounds(others, point));
  if (inside(a, b) || inside(b, a)) return 0;
  const edgesNear = (rings: Ring[], others: Ring[]): { from: Point; to: Point; box: Box }[] => {
    const frame = boxOf(others.flat());
    const edges: { from: Point; to: Point; box: Box }[] = [];
    for (const ring of rings) eachEdge(ring, (from, to) => edges.push({ from, to, box: boxOf([from, to]) }));
    return edges.filter(({ box }) => boxesMeet(box, frame, limit));
  };
  const theirEdges = edgesNear(b, a);
  let least = limit;
  for (const { from, to, box } of edgesNear(a, b)) {
    for (const other of theirEdges) {
      if (boxesMeet(box, other.box, least)) least = Math.min(least, gapBetweenSegments(from, to, other.from, other.to));
    }
  }
  return least;
}
