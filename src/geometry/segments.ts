import type { Box, Point, Wall } from "./types";

/** In pixels. Hex centres are irrational, so "exactly through a wall's end" needs some slack. */
const GRAZE = 0.01;

export function span(a: Point, b: Point): number {
  return Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);
}

/** Positive when `point` is to the right of the way from `a` to `b`, as seen on screen. */
export function side(a: Point, b: Point, point: Point): number {
  return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** Angles are in radians, clockwise from east. */
export function heading(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function towards(from: Point, angle: number, length: number): Point {
  return { x: from.x + Math.cos(angle) * length, y: from.y + Math.sin(angle) * length };
}

export function gapToSegment(point: Point, a: Point, b: Point): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const share = ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1);
  return span(point, between(a, b, Math.max(0, Math.min(1, share))));
}

export function crosses(a: Point, b: Point, c: Point, d: Point): boolean {
  return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
}

export function gapBetweenSegments(a: Point, b: Point, c: Point, d: Point): number {
  if (crosses(a, b, c, d)) return 0;
  return Math.min(gapToSegment(a, c, d), gapToSegment(b, c, d), gapToSegment(c, a, b), gapToSegment(d, a, b));
}

/** The walls that may come within a margin of a box. */
export const wallsBy = ({ x, y, width, height }: Box, margin: number, walls: readonly Wall[]): Wall[] =>
  walls.filter(
    ({ a, b }) =>
      Math.max(a.x, b.x) >= x - margin &&
      Math.min(a.x, b.x) <= x + width + margin &&
      Math.max(a.y, b.y) >= y - margin &&
      Math.min(a.y, b.y) <= y + height + margin,
  );

export function standsOn(point: Point, wall: Wall): boolean {
  return gapToSegment(point, wall.a, wall.b) <= GRAZE;
}

/**
 * Grazing a wall's end counts, or a diagonal step would slip through the joint of two walls.
 * A wall under the starting point does not, or whatever stood there could never leave.
 */
export function blocked(from: Point, to: Point, walls: readonly Wall[]): boolean {
  const [left, right] = [Math.min(from.x, to.x) - GRAZE, Math.max(from.x, to.x) + GRAZE];
  const [top, bottom] = [Math.min(from.y, to.y) - GRAZE, Math.max(from.y, to.y) + GRAZE];
  return walls.some((wall) => {
    const { a, b } = wall;
    if (Math.max(a.x, b.x) < left || Math.min(a.x, b.x) > right) return false;
    if (Math.max(a.y, b.y) < top || Math.min(a.y, b.y) > bottom) return false;
    return gapBetweenSegments(from, to, a, b) <= GRAZE && !standsOn(from, wall);
  });
}
