import type { Box, Grid, Point, Space } from "../types";

/** In spaces. A centre that is meant to lie on an edge is never exactly there on hexes. */
export const SLACK = 1e-6;

/** The pitch is measured over many spaces, so that a grid which rounds its pixels does not make it drift. */
const BASELINE = 1024;

/** Rounds up, with slack, and never to the -0 that `Math.ceil` gives. */
export function ceiling(value: number): number {
  return Math.ceil(value - SLACK) || 0;
}

/** A range of lines, and of halves along them. Both ends are included. */
export interface Window {
  readonly firstLine: number;
  readonly lastLine: number;
  readonly from: number;
  readonly to: number;
}

/**
 * Squares and both kinds of hex, seen alike as straight lines of spaces: rows, or columns where hexes stand in columns.
 * A space is a `place` on a `line`. Odd lines of hexes are shifted by half a space, so lengths along a line are
 * counted in `halves`.
 */
export class Lattice {
  readonly hex: boolean;
  readonly columns: boolean;
  /** Pixels from a line's middle to the furthest vertex of its spaces. */
  readonly tip: number;
  /** Pixels from one line to the next. */
  readonly pitch: number;
  readonly grid: Grid;
  readonly #origin: Point;
  readonly #half: number;
  readonly #oddShift: number;

  constructor(grid: Grid) {
    this.grid = grid;
    this.hex = grid.kind !== "square";
    this.columns = grid.kind === "hex-columns";
    const centre = (line: number, place: number): Point => this.turn(grid.centre(this.space(line, place)));
    const origin = (this.#origin = centre(0, 0));
    this.#half = (centre(0, BASELINE).x - origin.x) / BASELINE / 2;
    this.pitch = (centre(BASELINE, 0).y - origin.y) / BASELINE;
    this.#oddShift = Math.round((centre(1, 0).x - origin.x) / this.#half) | 0;
    this.tip = Math.max(...grid.vertices({ i: 0, j: 0 }).map((vertex) => this.turn(vertex).y - origin.y));
  }

  /** Between the scene's axes and those in which lines run along x. It is its own inverse. */
  turn(point: Point): Point {
    return this.columns ? { x: point.y, y: point.x } : point;
  }

  space(line: number, place: number): Space {
    return this.columns ? { i: place, j: line } : { i: line, j: place };
  }

  lineOf(space: Space): number {
    return this.columns ? space.j : space.i;
  }

  placeOf(space: Space): number {
    return this.columns ? space.i : space.j;
  }

  /** Where the centre of a space is along its line. */
  halves(line: number, place: number): number {
    return 2 * place + (line & 1 ? this.#oddShift : 0);
  }

  /** The first place whose centre is at or after a position. */
  placeFrom(line: number, halves: number): number {
    return ceiling((halves - this.halves(line, 0)) / 2);
  }

  /** The first place whose centre is after a position. */
  placeAfter(line: number, halves: number): number {
    return Math.floor((halves - this.halves(line, 0)) / 2 + SLACK) + 1;
  }

  along(halves: number): number {
    return this.#origin.x + halves * this.#half;
  }

  across(line: number): number {
    return this.#origin.y + line * this.pitch;
  }

  centre(line: number, place: number): Point {
    return this.turn({ x: this.along(this.halves(line, place)), y: this.across(line) });
  }

  /** A point of the scene, with x in halves and y in lines. */
  locate(point: Point): Point {
    const { x, y } = this.turn(point);
    return { x: (x - this.#origin.x) / this.#half, y: (y - this.#origin.y) / this.pitch };
  }

  /** The spaces whose centres are in a box or on its edge. */
  window(box: Box): Window {
    const first = this.locate(box);
    const last = this.locate({ x: box.x + box.width, y: box.y + box.height });
    return {
      firstLine: ceiling(first.y),
      lastLine: Math.floor(last.y + SLACK),
      from: first.x,
      to: last.x,
    };
  }

  holds(window: Window, line: number, place: number): boolean {
    if (line < window.firstLine || line > window.lastLine) return false;
    return place >= this.placeFrom(line, window.from) && place < this.placeAfter(line, window.to);
  }
}
