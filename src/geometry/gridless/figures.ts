import { boxOf, corners } from "../boxes";
import { heading, side, towards } from "../segments";
import { cornersOf, isOval, radii } from "../shapes";
import type { Point, Shape } from "../types";
import { clip, isSliver, merge, straighten } from "./clipping";
import { arc, bends, isConvex, oval, SLIVER, snap, type Part, type Ring } from "./rings";

const QUARTER = Math.PI / 2;

/** For a ring that is known to run clockwise and not to cross itself. */
export function solid(ring: Ring): Part[] {
  const outline = straighten(ring.map((point) => snap(point)));
  return isSliver([outline]) ? [] : [[outline]];
}

function partsOf(shape: Shape): Part[] {
  const points = cornersOf(shape);
  if (shape.type === "polygon") return points.length < 3 ? [] : [[points]];
  if (!isOval(shape)) return solid(corners(boxOf(points)));
  const { x, y } = radii(shape);
  return Math.min(x, y) > SLIVER ? [[oval(shape, x, y)]] : [];
}

export function fromShapes(shapes: readonly Shape[]): Part[] {
  const [only] = shapes;
  // A token's footprint is asked for at every step of a ruler, and needs no clipping.
  if (shapes.length === 1 && only && only.type !== "polygon" && !only.hole) return partsOf(only);
  let parts: Part[] = [];
  let batch: Part[][] = [];
  shapes.forEach((shape, k) => {
    batch.push(partsOf(shape));
    const next = shapes[k + 1];
    if (next && !next.hole === !shape.hole) return;
    parts = clip(shape.hole ? "difference" : "union", parts, batch);
    batch = [];
  });
  return parts;
}

/** All that is within a radius of a straight line. */
export function capsule(from: Point, to: Point, radius: number): Part[] {
  const angle = heading(from, to);
  return solid([...arc(to, radius, angle - QUARTER, Math.PI), ...arc(from, radius, angle + QUARTER, Math.PI)]);
}

/** The far side of the strip along an edge, carried round the corner at its end if that juts out. */
function rim([a, b, c]: [Point, Point, Point], radius: number): Point[] {
  const outward = heading(a, b) - QUARTER;
  if (side(a, b, c) <= 0) return [towards(b, outward, radius)];
  return arc(b, radius, outward, (heading(b, c) - heading(a, b) + 4 * Math.PI) % (2 * Math.PI));
}

/** The parts with all that is within a radius of them. */
export function swell(parts: readonly Part[], radius: number): Part[] {
  const swollen = parts.map((part) => {
    if (part.length === 1 && isConvex(part[0])) return solid(bends(part[0]).flatMap((bend) => rim(bend, radius)));
    const strips = part.flatMap(bends).map(([a, b, c]): Part[] => {
      return [[[b, a, towards(a, heading(a, b) - QUARTER, radius), ...rim([a, b, c], radius)]]];
    });
    return clip("union", [part], [merge(strips)]);
  });
  return swollen.length === 1 ? swollen.flat() : merge(swollen);
}
