import ClipperLib from "clipper-lib";
import { useClipper } from "../../src/geometry/board.ts";

useClipper(ClipperLib);

/** Grids for tests that need no Foundry. Each takes `{ size, columns, rows }`: 100 px paces and 20 by 20 by default. */

export function square({ size = 100, columns = 20, rows = 20, diagonals = 0 } = {}) {
  const centre = ({ i, j }) => ({ x: (j + 0.5) * size, y: (i + 0.5) * size });
  const spaceAt = ({ x, y }) => ({ i: Math.floor(y / size), j: Math.floor(x / size) });
  const steps = (a, b) => Math.max(Math.abs(a.i - b.i), Math.abs(a.j - b.j));
  const bounds = { x: 0, y: 0, width: columns * size, height: rows * size };
  const vertices = (space) => polygon(centre(space), 4, size / Math.SQRT2, 45);
  return { kind: "square", size, bounds, diagonals, spaceAt, centre, vertices, path: pathOn(centre, spaceAt, steps) };
}

export function gridless(options) {
  return { ...square(options), kind: "gridless" };
}

/** Odd rows are offset to the right, or with `even` the even ones. */
export function hexRows({ size = 100, columns = 20, rows = 20, even = false } = {}) {
  const radius = size / Math.sqrt(3);
  const offset = (i) => (Boolean(i & 1) === even ? 0 : 0.5);
  const centre = ({ i, j }) => ({ x: (j + 0.5 + offset(i)) * size, y: (1.5 * i + 1) * radius });
  const spaceAt = ({ x, y }) => {
    const above = Math.floor((y / radius - 1) / 1.5);
    const [a, b] = [above, above + 1].map((i) => ({ i, j: Math.floor(x / size - offset(i)) }));
    const away = (space) => Math.hypot(centre(space).x - x, centre(space).y - y);
    return away(a) <= away(b) ? a : b;
  };
  const steps = (a, b) => {
    const down = Math.abs(a.i - b.i);
    return Math.max(down, down / 2 + Math.abs(a.j + offset(a.i) - b.j - offset(b.i)));
  };
  // Starting a quarter of a space in leaves out the half hexes on the left edge.
  const bounds = { x: size / 4, y: 0, width: columns * size, height: (1.5 * rows + 0.5) * radius };
  const vertices = (space) => polygon(centre(space), 6, radius, 30);
  return {
    kind: "hex-rows",
    size,
    bounds,
    diagonals: 0,
    spaceAt,
    centre,
    vertices,
    path: pathOn(centre, spaceAt, steps),
  };
}

/** Odd columns are offset downwards, or with `even` the even ones. */
export function hexColumns({ columns = 20, rows = 20, ...options } = {}) {
  const turned = hexRows({ ...options, columns: rows, rows: columns });
  const point = ({ x, y }) => ({ x: y, y: x });
  const space = ({ i, j }) => ({ i: j, j: i });
  return {
    ...turned,
    kind: "hex-columns",
    bounds: { ...point(turned.bounds), width: turned.bounds.height, height: turned.bounds.width },
    spaceAt: (at) => space(turned.spaceAt(point(at))),
    centre: (of) => point(turned.centre(space(of))),
    vertices: (of) => turned.vertices(space(of)).map(point),
    path: (from, to) => turned.path(space(from), space(to)).map(space),
  };
}

function polygon({ x, y }, sides, radius, degrees) {
  const tidy = (value) => Math.round(value * 1e9) / 1e9;
  return Array.from({ length: sides }, (_, k) => {
    const angle = ((degrees + (360 * k) / sides) * Math.PI) / 180;
    return { x: tidy(x + radius * Math.cos(angle)), y: tidy(y + radius * Math.sin(angle)) };
  });
}

function pathOn(centre, spaceAt, steps) {
  return (from, to) => {
    const [a, b, count] = [centre(from), centre(to), steps(from, to)];
    // The nudge settles a line that runs exactly between two spaces.
    const at = (share) => ({ x: a.x + (b.x - a.x) * share + 1e-4, y: a.y + (b.y - a.y) * share + 2e-4 });
    return Array.from({ length: count + 1 }, (_, k) => spaceAt(at(k / (count || 1))));
  };
}
