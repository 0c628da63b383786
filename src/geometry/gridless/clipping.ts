import clipping, { type MultiPolygon, type Pair } from "polygon-clipping";
import { gapToSegment, span } from "../segments";
import type { Point } from "../types";
import { eachEdge, signedArea, SLIVER, snap, type Part, type Ring } from "./rings";

type Operation = "union" | "intersection" | "difference";

/**
 * The library can lose its way among edges that nearly coincide. Rounding to another fineness moves every
 * vertex by an invisible amount, and with it the coincidence. Powers of two are exact in floating point: on
 * hundredths, points that should be in line are not quite, and the library can loop for many seconds.
 */
const STEPS_PER_PIXEL = [128, 64, 32, 16, 8, 4];

/** In pixels: a vertex this close to the line between its neighbours adds nothing. */
const STRAIGHT = 0.02;

export function clip(operation: Operation, subject: readonly Part[], others: readonly (readonly Part[])[]): Part[] {
  let fault: unknown;
  for (const perPixel of STEPS_PER_PIXEL) {
    const encode = (parts: readonly Part[]): MultiPolygon =>
      parts.map((part) => part.map((ring) => ring.map((point) => pair(snap(point, perPixel)))));
    try {
      return clipping[operation](encode(subject), ...others.map(encode)).flatMap(decode);
    } catch (error) {
      fault = error;
    }
  }
  throw new Error(`The ${operation} of these outlines could not be worked out.`, { cause: fault });
}

/** Joins in pairs: edges buried by an early join are then never crossed with the rest. */
export function merge(pieces: readonly (readonly Part[])[]): Part[] {
  if (pieces.length <= 4) return clip("union", [], pieces);
  const half = pieces.length >> 1;
  return clip("union", merge(pieces.slice(0, half)), [merge(pieces.slice(half))]);
}

function pair({ x, y }: Point): Pair {
  return [x, y];
}

function decode(polygon: Pair[][]): Part[] {
  const [outline, ...holes] = polygon.map((ring) => straighten(ring.slice(1).map(([x, y]) => snap({ x, y }))));
  if (!outline || isSliver([outline, ...holes])) return [];
  return [[outline, ...holes.filter((hole) => !isSliver([hole]))]];
}

export function isSliver(rings: readonly Ring[]): boolean {
  let area = 0;
  let perimeter = 0;
  for (const ring of rings) {
    area += signedArea(ring);
    eachEdge(ring, (a, b) => (perimeter += span(a, b)));
  }
  return 2 * Math.abs(area) <= SLIVER * perimeter;
}

/** Drops the vertices that lie on a straight edge, and spikes of no width. */
export function straighten(ring: Ring): Ring {
  const idle = (a: Point | undefined, b: Point | undefined, c: Point | undefined): boolean =>
    !!a && !!b && !!c && Math.min(gapToSegment(b, a, c), gapToSegment(a, b, c), gapToSegment(c, a, b)) < STRAIGHT;
  const kept: Point[] = [];
  for (const point of ring) {
    while (idle(kept.at(-2), kept.at(-1), point)) kept.pop();
    kept.push(point);
  }
  while (kept.length > 2) {
    if (idle(kept.at(-2), kept.at(-1), kept[0])) kept.pop();
    else if (idle(kept.at(-1), kept[0], kept[1])) kept.shift();
    else break;
  }
  return kept;
}
