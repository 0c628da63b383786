import { gapToSegment, span } from "../segments";
import type { Point } from "../types";
import { eachEdge, signedArea, SLIVER, snap, type Part, type Ring } from "./rings";

type Path = { X: number; Y: number }[];

/** The part of the Clipper library that is used. Foundry has it loaded, so it is handed in rather than bundled. */
interface ClipperLibrary {
  readonly Clipper: new () => {
    AddPaths(paths: Path[], role: number, closed: boolean): boolean;
    Execute(operation: number, result: never, subjectFill: number, clipFill: number): boolean;
  };
  readonly PolyTree: new () => Node;
}

interface Node {
  Contour(): Path;
  Childs(): Node[];
}

// The library's own numbers for these.
const OPERATIONS = { intersection: 0, union: 1, difference: 2 };
const [SUBJECT, CLIP] = [0, 1];
const NON_ZERO = 1;

/** It works in whole numbers. */
const PER_PIXEL = 100;

/** In pixels: a vertex this close to the line between its neighbours adds nothing. */
const STRAIGHT = 0.02;

let library: ClipperLibrary | undefined;

export function useClipper(clipper: ClipperLibrary): void {
  library = clipper;
}

export function clip(
  operation: keyof typeof OPERATIONS,
  subject: readonly Part[],
  others: readonly (readonly Part[])[],
): Part[] {
  if (!library) throw new Error("A gridless board needs the Clipper library: call useClipper first.");
  const [clipper, tree] = [new library.Clipper(), new library.PolyTree()];
  const added = [clipper.AddPaths(encode(subject), SUBJECT, true), clipper.AddPaths(encode(others.flat()), CLIP, true)];
  if (added.includes(true) && !clipper.Execute(OPERATIONS[operation], tree as never, NON_ZERO, NON_ZERO)) {
    throw new Error(`The ${operation} of these outlines could not be worked out.`);
  }
  return tree.Childs().flatMap(decode);
}

/** Joins in pairs: edges buried by an early join are then never crossed with the rest. */
export function merge(pieces: readonly (readonly Part[])[]): Part[] {
  if (pieces.length <= 4) return clip("union", [], pieces);
  const half = pieces.length >> 1;
  return clip("union", merge(pieces.slice(0, half)), [merge(pieces.slice(half))]);
}

/** Outlines have to wind one way and holes the other, or overlapping parts would cancel out. */
function encode(parts: readonly Part[]): Path[] {
  return parts.flatMap((part) =>
    part.map((ring, index) => {
      const path = ring.map(({ x, y }) => ({ X: Math.round(x * PER_PIXEL), Y: Math.round(y * PER_PIXEL) }));
      return signedArea(ring) > 0 === (index === 0) ? path : path.reverse();
    }),
  );
}

/** An outline with its holes, and then the islands in those. */
function decode(node: Node): Part[] {
  const ringOf = (each: Node) =>
    straighten(each.Contour().map(({ X, Y }) => snap({ x: X / PER_PIXEL, y: Y / PER_PIXEL })));
  const [outline, holes] = [ringOf(node), node.Childs().map(ringOf)];
  const islands = node.Childs().flatMap((hole) => hole.Childs().flatMap(decode));
  return isSliver([outline, ...holes])
    ? islands
    : [[outline, ...holes.filter((hole) => !isSliver([hole]))], ...islands];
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
