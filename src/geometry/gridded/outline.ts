import type { Polygon } from "../types";
import type { Lattice } from "./lattice";
import type { Rows } from "./rows";

/** A vertex where two squares meet only at their corners, and where in which outline it was last passed. */
interface Pinch {
  points: number[] | undefined;
  at: number;
}

/**
 * One end of a run, as a piece of outline. Outlines keep the area on their right, so they go up the start of a run
 * and down its end, then along the seam between two lines to the next such side.
 */
interface Side {
  readonly line: number;
  readonly halves: number;
  readonly rising: boolean;
  next: Side | undefined;
  head: Pinch | undefined;
  tail: Pinch | undefined;
  traced: boolean;
}

/**
 * Traces every outline in one pass. Each is met first at its top, so it comes after those that surround it:
 * the order in which holes, islands and nested rings come out right.
 */
export function outline(lattice: Lattice, rows: Rows): Polygon[] {
  const polygons: Polygon[] = [];
  for (const sides of linkedSides(lattice, rows)) {
    for (const side of sides) if (!side.traced) trace(lattice, side, polygons);
  }
  return polygons;
}

function linkedSides(lattice: Lattice, rows: Rows): Side[][] {
  const lines: Side[][] = [];
  let above: Side[] = [];
  for (const { line, runs } of rows) {
    const below = runs.map((place, k): Side => {
      const halves = lattice.halves(line, place) - 1;
      return { line, halves, rising: k % 2 === 0, next: undefined, head: undefined, tail: undefined, traced: false };
    });
    if (above[0]?.line === line - 1) stitch(above, below);
    else {
      stitch(above, []);
      stitch([], below);
    }
    lines.push((above = below));
  }
  stitch(above, []);
  return lines;
}

/** Along a seam, the sides from both lines pair off in order: each pair bounds one stretch of outline. */
function stitch(above: readonly Side[], below: readonly Side[]): void {
  let open: Side | undefined;
  let previous: Side | undefined;
  for (let p = 0, q = 0; ;) {
    const upper = above[p];
    const lower = below[q];
    // On a tie the run that ends goes first, which keeps apart squares that share only a corner.
    const fromAbove = !lower || (!!upper && (upper.halves - lower.halves || (upper.rising ? 1 : -1)) < 0);
    const side = fromAbove ? above[p++] : below[q++];
    if (!side) return;
    const arriving = fromAbove !== side.rising;
    if (open) {
      if (arriving) side.next = open;
      else open.next = side;
    } else if (previous?.halves === side.halves) {
      const end = arriving ? "head" : "tail";
      side[end] = previous[end] = { points: undefined, at: 0 };
    }
    open = open ? undefined : side;
    previous = side;
  }
}

/** Follows one outline round. Where it would touch itself, the pocket that it closes becomes a hole of its own. */
function trace(lattice: Lattice, first: Side, polygons: Polygon[]): void {
  const { hex, columns, tip, pitch } = lattice;
  const points: number[] = [];
  polygons.push({ type: "polygon", points, hole: !first.rising });

  function pass(pinch: Pinch): void {
    if (pinch.points === points) polygons.push({ type: "polygon", points: points.splice(pinch.at), hole: true });
    pinch.points = points;
    pinch.at = points.length;
  }

  for (let side = first; side.next && !side.traced; side = side.next) {
    side.traced = true;
    const { next } = side;
    const seam = side.rising ? side.line : side.line + 1;
    const length = next.halves - side.halves;
    if (length === 0) continue;
    // Hexes zigzag along a seam, with a vertex at every half; squares need only its ends.
    const stride = hex ? Math.sign(length) : length;
    for (let halves = side.halves; halves !== next.halves + stride; halves += stride) {
      const pinch = halves === side.halves ? side.head : next.tail;
      if (pinch) pass(pinch);
      const atTip = (halves - lattice.halves(seam, 0)) % 2 === 0;
      const x = Math.round(lattice.along(halves) * 100) / 100;
      const y = Math.round((lattice.across(seam) - (atTip ? tip : pitch - tip)) * 100) / 100;
      if (columns) points.push(y, x);
      else points.push(x, y);
    }
  }
}
