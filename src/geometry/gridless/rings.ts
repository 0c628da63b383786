import { side, towards } from "../segments";
import type { Point } from "../types";

/** A closed outline, whose first point is not repeated. */
export type Ring = readonly Point[];

/** One connected piece: its outline, clockwise on screen, then its holes, anticlockwise. */
export type Part = readonly [Ring, ...Ring[]];

/** In pixels. Anything thinner is an artefact of rounding: it is dropped, and is no overlap. */
export const SLIVER = 0.25;

/** In pixels, how far a polygon may fall short of the curve that it stands for. */
const SAG = 0.25;

export function eachEdge(ring: Ring, visit: (a: Point, b: Point) => void): void {
  let a = ring.at(-1);
  for (const b of ring) {
    visit(a ?? b, b);
    a = b;
  }
}

/** Each vertex with the one before and the one after. */
export function bends(ring: Ring): [Point, Point, Point][] {
  return ring.map((point, k) => [ring.at(k - 1) ?? point, point, ring[(k + 1) % ring.length] ?? point]);
}

/** In square pixels, and negative for a hole. */
export function signedArea(ring: Ring): number {
  let twice = 0;
  eachEdge(ring, (a, b) => (twice += side(ring[0] ?? a, a, b)));
  return twice / 2;
}

export function isConvex(ring: Ring): boolean {
  return bends(ring).every(([a, b, c]) => side(a, b, c) >= 0);
}

export function surrounds(rings: readonly Ring[], { x, y }: Point): boolean {
  let crossings = 0;
  for (const ring of rings) {
    eachEdge(ring, (a, b) => {
      if (a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x)) crossings++;
    });
  }
  return crossings % 2 === 1;
}

export function snap({ x, y }: Point, perPixel = 100): Point {
  return { x: Math.round(x * perPixel) / perPixel || 0, y: Math.round(y * perPixel) / perPixel || 0 };
}

/** Evenly spaced angles round a circle. Their number is a multiple of 4, so that its box is exact. */
export function spokes(radius: number): number[] {
  const quarter = Math.ceil((Math.PI / 4) * Math.sqrt(radius / (2 * SAG)));
  const count = 4 * Math.max(2, Math.min(64, quarter));
  return Array.from({ length: count }, (_, k) => (2 * Math.PI * k) / count);
}

export function oval(centre: Point, radiusX: number, radiusY = radiusX): Ring {
  return spokes(Math.max(radiusX, radiusY)).map((angle) =>
    snap({ x: centre.x + Math.cos(angle) * radiusX, y: centre.y + Math.sin(angle) * radiusY }),
  );
}

/** Clockwise from one angle through a sweep, both ends included. */
export function arc(centre: Point, radius: number, from: number, sweep: number): Point[] {
  const count = Math.max(1, Math.ceil((spokes(radius).length * sweep) / (2 * Math.PI) - 1e-6));
  return Array.from({ length: count + 1 }, (_, k) => towards(centre, from + (sweep * k) / count, radius));
}
