import ClipperLib from "clipper-lib";
import { blockOf, boardOf } from "./fields.js";
import { agree, ratio } from "./measure.js";

const { Clipper, ClipType, PolyFillType, PolyType } = ClipperLib;

/** Clipper works in whole numbers. At this scale the corners of neighbouring hexes still meet. */
const SCALE = 100;

function union(paths) {
  const [clipper, solution] = [new Clipper(), []];
  clipper.AddPaths(paths, PolyType.ptSubject, true);
  clipper.Execute(ClipType.ctUnion, solution, PolyFillType.pftNonZero, PolyFillType.pftNonZero);
  return solution;
}

/** Clipper's rings in the order of Region shapes: each before those inside it. */
const asShapes = (paths) =>
  paths
    .map((path) => ({ path, area: Clipper.Area(path) }))
    .sort((a, b) => Math.abs(b.area) - Math.abs(a.area))
    .map(({ path, area }) => ({
      type: "polygon",
      hole: area < 0,
      points: path.flatMap(({ X, Y }) => [X / SCALE, Y / SCALE]),
    }));

/** The baseline is handed each space's corners ready-made, and is timed on the union alone. */
export async function outlineSpeedup() {
  const speedups = [];
  for (const kind of ["square", "hex-rows"]) {
    for (const ragged of [false, true]) {
      const [board, spaces] = [boardOf(kind, 100), blockOf(2500, ragged)];
      const corners = (space) =>
        board.grid.vertices(space).map(({ x, y }) => ({ X: Math.round(x * SCALE), Y: Math.round(y * SCALE) }));
      const paths = spaces.map(corners);
      const [ours, baseline] = [() => board.fromSpaces(spaces).shapes(), () => union(paths)];
      agree("outlines", board.fromShapes(ours()).spaces(), spaces);
      agree("outlines", board.fromShapes(asShapes(baseline())).spaces(), spaces);
      speedups.push(await ratio(baseline, ours, 3));
    }
  }
  return { outlineSpeedup: Math.min(...speedups) };
}
